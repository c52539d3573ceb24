using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace Meshwright.Editor
{
    /// <summary>
    /// A model's materials, with the Meshwright/Lit shader, so that an import is the same in every pipeline.
    /// </summary>
    internal sealed class MaterialImport
    {
        private readonly ImportedAssets assets;
        private readonly RecipeModel model;
        private readonly Shader shader;
        private readonly Dictionary<(int, BakedMotion), Material> materials =
            new Dictionary<(int, BakedMotion), Material>();
        private readonly Dictionary<(int, TextureEdge, TextureEdge), Texture2D> textures =
            new Dictionary<(int, TextureEdge, TextureEdge), Texture2D>();

        public MaterialImport(ImportedAssets assets, RecipeModel model, Shader shader) =>
            (this.assets, this.model, this.shader) = (assets, model, shader);

        /// <summary>An index of −1 is the default material.</summary>
        public Material Get(int index, BakedMotion motion)
        {
            if (materials.TryGetValue((index, motion), out var material))
            {
                return material;
            }

            material = assets.Add(new Material(shader) { enableInstancing = true });
            var source = index < 0 ? null : model.Materials[index];
            material.SetFloat("_Cull", (float)(source?.TwoSided == true ? CullMode.Off : CullMode.Back));
            material.SetFloat("_Cutoff", source?.AlphaMode == AlphaMode.Mask ? source.AlphaCutoff : 0);
            if (source != null)
            {
                Fill(material, source);
            }

            motion?.Prepare(material);
            return materials[(index, motion)] = material;
        }

        private void Fill(Material material, RecipeMaterial source)
        {
            material.color = source.Color;
            material.SetFloat("_Unlit", source.Unlit ? 1 : 0);
            if (source.EmissiveTexture.Image < 0)
            {
                material.SetColor("_EmissionColor",
                    new Float4(source.Emissive.X, source.Emissive.Y, source.Emissive.Z, 1));
            }

            if (source.AlphaMode == AlphaMode.Blend)
            {
                material.SetFloat("_SrcBlend", (float)BlendMode.SrcAlpha);
                material.SetFloat("_DstBlend", (float)BlendMode.OneMinusSrcAlpha);
                material.SetFloat("_ZWrite", 0);
                material.SetOverrideTag("RenderType", "Transparent");
                material.SetShaderPassEnabled("ShadowCaster", false);
                material.renderQueue = (int)RenderQueue.Transparent;
            }
            var texture = source.ColorTexture;
            if (texture.Image >= 0 && texture.UvSet == 0)
            {
                (material.mainTexture, material.mainTextureScale, material.mainTextureOffset) =
                    (Texture(texture), texture.Scale, texture.Offset);
            }

            var others = new[]
            {
                source.EmissiveTexture, source.NormalTexture, source.OcclusionTexture, source.MetallicRoughnessTexture,
            };
            if (source.Metallic > 0 || others.Any(map => map.Image >= 0) || texture.Image >= 0 && texture.UvSet != 0)
            {
                assets.Warn("has metal, or maps but for colour on UV set 0, which Meshwright/Lit does not draw");
            }
        }

        private Texture2D Texture(RecipeTexture source)
        {
            var key = (source.Image, source.WrapU, source.WrapV);
            if (textures.TryGetValue(key, out var texture))
            {
                return texture;
            }

            texture = assets.Add(new Texture2D(1, 1));
            if (!texture.LoadImage(model.Images[source.Image].Bytes))
            {
                assets.Warn($"has an image, \"{model.Images[source.Image].Name}\", that is no PNG or JPEG");
            }

            (texture.wrapModeU, texture.wrapModeV) = (Mode(source.WrapU), Mode(source.WrapV));
            return textures[key] = texture;
        }

        private static TextureWrapMode Mode(TextureEdge wrap) => wrap switch
        {
            TextureEdge.Clamp => TextureWrapMode.Clamp,
            TextureEdge.Mirror => TextureWrapMode.Mirror,
            _ => TextureWrapMode.Repeat,
        };
    }
}
