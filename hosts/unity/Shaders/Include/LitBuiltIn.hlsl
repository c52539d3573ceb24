// Unity's shadow macros expect the names `v.vertex` and `pos`.
#include "LitSurface.hlsl"
#ifndef MW_SHADOW_CASTER
    #include "Lighting.cginc"
    #include "AutoLight.cginc"
#endif

struct Varyings
{
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
    float4 color : TEXCOORD1;
    float3 normal : TEXCOORD2;
#ifndef MW_SHADOW_CASTER
    SHADOW_COORDS(3)
    UNITY_FOG_COORDS(4)
#endif
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings MwPlaced(inout Attributes v)
{
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    MwMove(v);
    output.pos = MW_TO_CLIP(v.vertex.xyz);
    output.uv = v.uv;
    output.color = MwToProjectColor(v.color);
    output.normal = MW_NORMAL_TO_WORLD(v.normal);
    return output;
}

#ifdef MW_SHADOW_CASTER

Varyings ShadowVertex(Attributes v)
{
    Varyings output = MwPlaced(v);
    // The bias goes against the normal, which is right only for the side that is lit.
    float side = dot(output.normal, UnityWorldSpaceLightDir(MW_TO_WORLD(v.vertex.xyz))) < 0.0 ? -1.0 : 1.0;
    output.pos = UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(v.vertex, side * v.normal));
    return output;
}

float4 DepthFragment(Varyings input, bool isFront : SV_IsFrontFace) : SV_Target
{
    MwSurface(input.uv, input.color, isFront);
    return 0.0;
}

#else

Varyings Vertex(Attributes v)
{
    Varyings output = MwPlaced(v);
    TRANSFER_SHADOW(output);
    UNITY_TRANSFER_FOG(output, output.pos);
    return output;
}

float4 Fragment(Varyings input, bool isFront : SV_IsFrontFace) : SV_Target
{
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    float3 normal = MwFacing(input.normal, isFront);
    float3 sun = _LightColor0.rgb * saturate(dot(normal, _WorldSpaceLightPos0.xyz)) * SHADOW_ATTENUATION(input);
    float4 color = MwShaded(MwSurface(input.uv, input.color, isFront), sun + ShadeSH9(float4(normal, 1.0)));
    UNITY_APPLY_FOG(input.fogCoord, color);
    return color;
}

#endif
