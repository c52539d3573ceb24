// What the lit passes of both pipelines share: where a vertex is, and what colour the surface has.
#include "Pipeline.hlsl"
#include "../Generated/Meshwright.hlsl"

CBUFFER_START(UnityPerMaterial)
    float4 _MainTex_ST, _Color, _EmissionColor, _MwPhasePerMetre;
    float4 _MwPlayback0, _MwPlayback1, _MwPlayback2;
    float _Cutoff, _Unlit, _MwWaves, _MwFrontsOnly, _MwPlays;
CBUFFER_END

// ProceduralFlag sets these for each renderer. The instance is its phase, then its wind.
float4 _MwWave[13];
float4 _MwWaveInstance;

Texture2D _MainTex;
SamplerState sampler_MainTex;
// Without the type, phones would fetch at half precision.
Texture2D<float4> _MwOffsets;
Texture2D<float4> _MwNormals;

struct Attributes
{
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 color : COLOR;
    float2 uv : TEXCOORD0;
    float2 texel : TEXCOORD1;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// Meshwright's functions work in its own space, where Z points the other way.
float3 MwMirrored(float3 value)
{
    return float3(value.xy, -value.z);
}

MwVertex MwPlayed(Attributes rest)
{
    float4 uniforms[3] = { _MwPlayback0, _MwPlayback1, _MwPlayback2 };
    float phase = dot(MW_TO_WORLD(float3(0.0, 0.0, 0.0)), _MwPhasePerMetre.xyz);
    MwFrames frames = mw_playback_frames(uniforms, float2(rest.texel.x, 1.0 - rest.texel.y), _Time.y, phase);
    int3 earlier = int3(frames.first, 0);
    int3 later = int3(frames.second, 0);
    return mw_playback(uniforms, MwMirrored(rest.vertex.xyz), frames.blend,
        _MwOffsets.Load(earlier).xyz, _MwOffsets.Load(later).xyz, _MwNormals.Load(earlier).xyz, _MwNormals.Load(later).xyz);
}

void MwMove(inout Attributes v)
{
    MwVertex moved;
    moved.position = MwMirrored(v.vertex.xyz);
    moved.normal = MwMirrored(v.normal);
    UNITY_BRANCH
    if (_MwWaves > 0.5)
    {
        moved = mw_wave(_MwWave, moved.position, moved.normal, 0.0, _MwWaveInstance.x, _MwWaveInstance.y);
    }
    else if (_MwPlays > 0.5)
    {
        moved = MwPlayed(v);
    }
    v.vertex.xyz = MwMirrored(moved.position);
    v.normal = MwMirrored(moved.normal);
}

// It discards what is cut out, and the inner faces of a flag that has a sheet for each side.
float4 MwSurface(float2 uv, float4 tint, bool isFront)
{
    float4 color = _MainTex.Sample(sampler_MainTex, uv * _MainTex_ST.xy + _MainTex_ST.zw) * _Color * tint;
    clip(isFront || _MwFrontsOnly < 0.5 ? color.a - _Cutoff : -1.0);
    return color;
}

float3 MwFacing(float3 normal, bool isFront)
{
    return normal * (isFront ? 1.0 : -1.0) * rsqrt(max(dot(normal, normal), 1e-12));
}

float4 MwShaded(float4 color, float3 light)
{
    return float4(color.rgb * lerp(light, float3(1.0, 1.0, 1.0), _Unlit) + _EmissionColor.rgb, color.a);
}
