Shader "Meshwright/Wire"
{
    Properties
    {
        [HideInInspector] _MwWire0 ("", Vector) = (0, 0, 0, 0)
        [HideInInspector] _MwWire1 ("", Vector) = (0, 0, 0, 0)
        [HideInInspector] _MwWire2 ("", Vector) = (0, 0, 0, 0)
        [HideInInspector] _MwWire3 ("", Vector) = (0, 0, 0, 0)
        [HideInInspector] _MwHidesLines ("", Float) = 1
    }

    SubShader
    {
        PackageRequirements { "com.unity.render-pipelines.universal" }
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Cull Off

        // URP draws one pass of each LightMode, and this one first.
        Pass
        {
            Tags { "LightMode" = "SRPDefaultUnlit" }
            ColorMask 0
            ZWrite [_MwHidesLines]

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment DepthFragment
            #pragma multi_compile_instancing
            #define MW_URP
            #include "Include/WirePass.hlsl"
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "UniversalForward" }
            Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha
            Offset -1, -1
            ZWrite Off

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile_instancing
            #define MW_URP
            #include "Include/WirePass.hlsl"
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "Universal2D" }
            Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha
            Offset -1, -1
            ZWrite Off

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile_instancing
            #define MW_URP
            #include "Include/WirePass.hlsl"
            ENDHLSL
        }
    }

    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Cull Off

        // Faces hide the lines behind them, in whatever order they are drawn.
        Pass
        {
            ColorMask 0
            ZWrite [_MwHidesLines]

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment DepthFragment
            #pragma multi_compile_instancing
            #include "Include/WirePass.hlsl"
            ENDHLSL
        }

        Pass
        {
            Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha
            Offset -1, -1
            ZWrite Off

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile_instancing
            #include "Include/WirePass.hlsl"
            ENDHLSL
        }
    }

    CustomEditor "Meshwright.Editor.WireMaterialInspector"
}
