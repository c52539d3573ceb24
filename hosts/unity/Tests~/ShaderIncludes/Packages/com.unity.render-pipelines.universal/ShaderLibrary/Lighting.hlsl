struct Light { half3 direction; half3 color; half shadowAttenuation; };

Light GetMainLight(float4 shadowCoord) { return (Light)0; }
half3 SampleSH(half3 normalWS) { return normalWS; }
float4 GetShadowCoord(VertexPositionInputs vertexInput) { return vertexInput.positionCS; }
float4 TransformWorldToShadowCoord(float3 positionWS) { return float4(positionWS, 0.0); }
float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 lightDirection) { return positionWS; }
