Shader "Meshwright/Indicator"
{
    Properties
    {
        [PerRendererData] _MwProgress ("Progress", Float) = 0
        [Enum(UnityEngine.Rendering.CompareFunction)] _ZTest ("Depth Test", Float) = 4
    }

    // A pass with no LightMode is drawn by the Built-in pipeline and by each of URP's renderers.
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" "PreviewType" = "Plane" }

        Pass
        {
            Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha
            Cull Off
            Offset -1, -1
            ZTest [_ZTest]
            ZWrite Off

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile_instancing
            #include "Include/IndicatorPass.hlsl"
            ENDHLSL
        }
    }
}
