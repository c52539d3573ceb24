// The few things that the Built-in pipeline and URP name differently. A URP pass defines MW_URP first.
#ifndef MW_PIPELINE_INCLUDED
#define MW_PIPELINE_INCLUDED

#ifdef MW_URP
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
    #define MW_TO_CLIP(position) TransformObjectToHClip(position)
    #define MW_TO_WORLD(position) TransformObjectToWorld(position)
    #define MW_NORMAL_TO_WORLD(normal) TransformObjectToWorldNormal(normal)
#else
    #include "UnityCG.cginc"
    #define MW_TO_CLIP(position) UnityObjectToClipPos(position)
    #define MW_TO_WORLD(position) mul(unity_ObjectToWorld, float4(position, 1.0)).xyz
    #define MW_NORMAL_TO_WORLD(normal) UnityObjectToWorldNormal(normal)
#endif

// Meshwright's colours are linear, and a project in gamma space shows what it is given.
float4 MwToProjectColor(float4 color)
{
#ifdef UNITY_COLORSPACE_GAMMA
    color.rgb = max(1.055 * pow(max(color.rgb, 1e-6), 1.0 / 2.4) - 0.055, 0.0);
#endif
    return color;
}

#endif
