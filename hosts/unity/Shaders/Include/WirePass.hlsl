#include "Pipeline.hlsl"
#include "../Generated/Meshwright.hlsl"

CBUFFER_START(UnityPerMaterial)
    float4 _MwWire0, _MwWire1, _MwWire2, _MwWire3;
CBUFFER_END

struct Attributes
{
    float3 position : POSITION;
    float2 label : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings
{
    float4 pos : SV_POSITION;
    float2 label : TEXCOORD0;
    float3 fromCamera : TEXCOORD1;
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings Vertex(Attributes input)
{
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.pos = MW_TO_CLIP(input.position);
    output.label = input.label;
    output.fromCamera = MW_TO_WORLD(input.position) - _WorldSpaceCameraPos;
    return output;
}

float4 Fragment(Varyings input, bool isFront : SV_IsFrontFace) : SV_Target
{
    float4 uniforms[4] = { _MwWire0, _MwWire1, _MwWire2, _MwWire3 };
    return MwToProjectColor(mw_wire(uniforms, input.label, input.fromCamera, isFront));
}

float4 DepthFragment(Varyings input) : SV_Target
{
    return 0.0;
}
