#include "LitSurface.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

// URP sets these while it draws a shadow map.
float3 _LightDirection;
float3 _LightPosition;

struct Varyings
{
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
    float4 color : TEXCOORD1;
    float3 normal : TEXCOORD2;
    float3 world : TEXCOORD3;
    float4 shadow : TEXCOORD4;
    float fog : TEXCOORD5;
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings Vertex(Attributes v)
{
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    MwMove(v);
    VertexPositionInputs place = GetVertexPositionInputs(v.vertex.xyz);
    output.pos = place.positionCS;
    output.uv = v.uv;
    output.color = MwToProjectColor(v.color);
    output.normal = MW_NORMAL_TO_WORLD(v.normal);
    output.world = place.positionWS;
    output.shadow = GetShadowCoord(place);
    output.fog = ComputeFogFactor(place.positionCS.z);
    return output;
}

Varyings ShadowVertex(Attributes v)
{
    Varyings output = Vertex(v);
#ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
    float3 toLight = normalize(_LightPosition - output.world);
#else
    float3 toLight = _LightDirection;
#endif
    // The bias goes against the normal, which is right only for the side that is lit.
    float3 normal = MwFacing(output.normal, dot(output.normal, toLight) >= 0.0);
    output.pos = TransformWorldToHClip(ApplyShadowBias(output.world, normal, toLight));
    // What is in front of the near plane still casts a shadow.
#if UNITY_REVERSED_Z
    output.pos.z = min(output.pos.z, UNITY_NEAR_CLIP_VALUE * output.pos.w);
#else
    output.pos.z = max(output.pos.z, UNITY_NEAR_CLIP_VALUE * output.pos.w);
#endif
    return output;
}

float4 Fragment(Varyings input, bool isFront : SV_IsFrontFace) : SV_Target
{
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
#ifdef _MAIN_LIGHT_SHADOWS_CASCADE
    input.shadow = TransformWorldToShadowCoord(input.world);
#endif
    float3 normal = MwFacing(input.normal, isFront);
    Light light = GetMainLight(input.shadow);
    float3 sun = light.color * saturate(dot(normal, light.direction)) * light.shadowAttenuation;
    float4 color = MwShaded(MwSurface(input.uv, input.color, isFront), sun + SampleSH(normal));
    return float4(MixFog(color.rgb, input.fog), color.a);
}

float4 UnlitFragment(Varyings input, bool isFront : SV_IsFrontFace) : SV_Target
{
    return MwShaded(MwSurface(input.uv, input.color, isFront), float3(1.0, 1.0, 1.0));
}

float4 DepthFragment(Varyings input, bool isFront : SV_IsFrontFace) : SV_Target
{
    MwSurface(input.uv, input.color, isFront);
    return input.pos.z;
}

float4 NormalFragment(Varyings input, bool isFront : SV_IsFrontFace) : SV_Target
{
    MwSurface(input.uv, input.color, isFront);
    float3 normal = MwFacing(input.normal, isFront);
#ifdef _GBUFFER_NORMALS_OCT
    normal = PackFloat2To888(saturate(0.5 + 0.5 * PackNormalOctQuadEncode(normal)));
#endif
    return float4(normal, 0.0);
}
