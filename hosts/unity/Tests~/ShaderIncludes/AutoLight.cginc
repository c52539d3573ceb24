#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
#define TRANSFER_SHADOW(output) output._ShadowCoord = output.pos + v.vertex;
#define SHADOW_ATTENUATION(input) input._ShadowCoord.x
