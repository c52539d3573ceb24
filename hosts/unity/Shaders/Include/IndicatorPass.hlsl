#include "Pipeline.hlsl"
#include "../Generated/Meshwright.hlsl"

// SkillIndicator sets both, for each renderer.
float4 _MwIndicator[6];
float _MwProgress;

struct Attributes
{
    float3 position : POSITION;
    float2 channels : TEXCOORD1;
    float2 perimeter : TEXCOORD2;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings
{
    float4 pos : SV_POSITION;
    float4 channels : TEXCOORD0;
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings Vertex(Attributes input)
{
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.pos = MW_TO_CLIP(input.position);
    output.channels = float4(input.channels, input.perimeter);
    return output;
}

float4 Fragment(Varyings input) : SV_Target
{
    return MwToProjectColor(mw_indicator(_MwIndicator, input.channels.xy, input.channels.zw, _MwProgress, 0.0));
}
