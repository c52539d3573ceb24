#include "Shared.hlsl"
#define UNITY_FOG_COORDS(index) float fogCoord : TEXCOORD##index;
#define UNITY_TRANSFER_FOG(output, position) output.fogCoord = (position).z
#define UNITY_APPLY_FOG(coordinate, color) color.rgb *= coordinate

float4 _WorldSpaceLightPos0;

float4 UnityObjectToClipPos(float3 pos) { return float4(pos, 1.0); }
float3 UnityObjectToWorldNormal(float3 norm) { return norm; }
float3 UnityWorldSpaceLightDir(float3 worldPos) { return worldPos; }
float4 UnityClipSpaceShadowCasterPos(float4 vertex, float3 normal) { return vertex; }
float4 UnityApplyLinearShadowBias(float4 clipPos) { return clipPos; }
half3 ShadeSH9(half4 normal) { return normal.xyz; }
