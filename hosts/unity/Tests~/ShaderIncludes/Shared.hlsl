// Stand-ins for what the shaders use of Unity's includes. They have the real signatures, and bodies that only compile.
#define CBUFFER_START(name) cbuffer name {
#define CBUFFER_END };
#define UNITY_BRANCH [branch]
#define UNITY_VERTEX_INPUT_INSTANCE_ID uint instanceID : SV_InstanceID;
#define UNITY_VERTEX_OUTPUT_STEREO float stereoEye : TEXCOORD7;
#define UNITY_SETUP_INSTANCE_ID(input) { uint id = input.instanceID; }
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output) output.stereoEye = 0.0;
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input) { float eye = input.stereoEye; }

float4 _Time;
float3 _WorldSpaceCameraPos;
float4x4 unity_ObjectToWorld;
