using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace Meshwright.Editor
{
    /// <summary>Whether Material.color and mainTexture lead anywhere. Unity logs an error where they do not.</summary>
    internal static class MainProperties
    {
        public static bool HasColor(Material material) => Has(material, "_Color", ShaderPropertyFlags.MainColor);

        public static bool HasTexture(Material material) => Has(material, "_MainTex", ShaderPropertyFlags.MainTexture);

        private static bool Has(Material material, string usualName, ShaderPropertyFlags mark) =>
            material.HasProperty(usualName) ||
            Enumerable.Range(0, material.shader.GetPropertyCount())
                .Any(index => material.shader.GetPropertyFlags(index).HasFlag(mark));
    }
}
