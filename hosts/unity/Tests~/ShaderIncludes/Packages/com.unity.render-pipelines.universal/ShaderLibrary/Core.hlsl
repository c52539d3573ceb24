#include "Shared.hlsl"
#define UNITY_NEAR_CLIP_VALUE 1.0

struct VertexPositionInputs { float3 positionWS; float4 positionCS; };

float3 TransformObjectToWorld(float3 positionOS) { return positionOS; }
float3 TransformObjectToWorldNormal(float3 normalOS) { return normalOS; }
float4 TransformObjectToHClip(float3 positionOS) { return float4(positionOS, 1.0); }
float4 TransformWorldToHClip(float3 positionWS) { return float4(positionWS, 1.0); }
VertexPositionInputs GetVertexPositionInputs(float3 positionOS) { return (VertexPositionInputs)0; }
float ComputeFogFactor(float zPositionCS) { return zPositionCS; }
float3 MixFog(float3 fragColor, float fogFactor) { return fragColor; }
float2 PackNormalOctQuadEncode(float3 n) { return n.xy; }
float3 PackFloat2To888(float2 f) { return f.xyy; }
