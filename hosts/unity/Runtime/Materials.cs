using System;
using System.Runtime.InteropServices;
using UnityEngine;
using UnityEngine.Rendering;

namespace Meshwright
{
    /// <summary>
    /// The package's materials, which draw in the Built-in pipeline and URP. Copy one before changing it.
    /// </summary>
    public static class Materials
    {
        private static readonly Float4[] Uniforms = new Float4[16];

        // They are in Resources, so that their shaders are in every player, instanced variants too.

        /// <summary>Two-sided, and lit by the main light. It waves flags and plays baked motion on the GPU.</summary>
        public static Material Lit => Resources.Load<Material>("Meshwright/Lit");

        /// <summary>Paints a <see cref="SkillIndicator"/> as its shading says.</summary>
        public static Material Indicator => Resources.Load<Material>("Meshwright/Indicator");

        /// <summary>Draws the wires of a labelled mesh, once it has been given a shading.</summary>
        public static Material Wire => Resources.Load<Material>("Meshwright/Wire");

        /// <summary>Players, and the Built-in pipeline, have no default to ask for.</summary>
        internal static Material OfPipeline
        {
            get
            {
                var pipeline = GraphicsSettings.currentRenderPipeline;
                return pipeline != null && pipeline.defaultMaterial != null ? pipeline.defaultMaterial : Lit;
            }
        }

        /// <summary>Sets how a material with the Meshwright/Wire shader paints.</summary>
        public static void SetShading(this Material material, WireShading shading)
        {
            SetUniforms(material, "_MwWire", shading.GetUniforms(Uniforms));
            material.SetFloat("_MwHidesLines", shading.Mode == WireMode.HiddenLine ? 1 : 0);
        }

        /// <summary>Throws what <see cref="SetShading"/> would.</summary>
        internal static void Validate(this WireShading shading) => shading.GetUniforms(Uniforms);

        internal static void SetPlayback(this Material material, VertexTexture motion)
        {
            SetUniforms(material, "_MwPlayback", motion.GetUniforms(0, Uniforms));
            material.SetFloat("_MwPlays", 1);
        }

        internal static Span<Float4> AsUniforms(this Vector4[] vectors) => MemoryMarshal.Cast<Vector4, Float4>(vectors);

        /// <summary>A material saves no arrays, so each is a property of its own.</summary>
        private static void SetUniforms(Material material, string prefix, int count)
        {
            for (var index = 0; index < count; index++)
            {
                material.SetVector(prefix + index, Uniforms[index]);
            }
        }
    }
}
