using System;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace Meshwright.Editor
{
    /// <summary>Swaps a component for ordinary assets, in one step of undo.</summary>
    internal static class Baker
    {
        private const string Step = "Bake";

        public static void Bake(GeneratedMesh generator, string folder)
        {
            var (owner, live) = (generator.gameObject, generator.Mesh);
            if (live == null)
            {
                throw new MeshwrightException(generator.Problem ?? "the component is disabled");
            }

            using var loop = generator.Moves ? generator.BakeLoop() : null;
            using var textures = loop?.ToVertexTexture(Convention.Unity);
            var renderer = owner.GetComponent<MeshRenderer>();
            var (mesh, materials) = (Object.Instantiate(live), renderer.sharedMaterials);
            mesh.hideFlags = HideFlags.None;
            if (textures != null)
            {
                var motion = new BakedMotion(textures);
                AssetFolder.Save(motion.Offsets, folder, owner.name + " Offsets");
                AssetFolder.Save(motion.Normals, folder, owner.name + " Normals");
                motion.Prepare(mesh);
                materials = Array.ConvertAll(materials,
                    material => AssetFolder.Save(Playing(material, motion, generator), folder, owner.name));
            }
            AssetFolder.Save(mesh, folder, owner.name);
            var collider = owner.TryGetComponent(out MeshCollider found) && found.sharedMesh == live ? found : null;

            Undo.IncrementCurrentGroup();
            Undo.DestroyObjectImmediate(generator);
            Edit.Record(owner.GetComponent<MeshFilter>(), Step, filter => filter.sharedMesh = mesh);
            Edit.Record(renderer, Step, _ => renderer.sharedMaterials = materials);
            if (collider != null)
            {
                Edit.Record(collider, Step, _ => collider.sharedMesh = mesh);
            }

            Undo.SetCurrentGroupName(Step);
        }

        /// <summary>Another shader cannot play the textures, so it lends only its colour and main texture.</summary>
        private static Material Playing(Material source, BakedMotion motion, GeneratedMesh generator)
        {
            var isOurs = source != null && source.shader == Materials.Lit.shader;
            var material = new Material(isOurs ? source : Materials.Lit);
            if (!isOurs && source != null)
            {
                if (MainProperties.HasColor(source))
                {
                    material.color = source.color;
                }

                if (MainProperties.HasTexture(source))
                {
                    (material.mainTexture, material.mainTextureScale, material.mainTextureOffset) =
                        (source.mainTexture, source.mainTextureScale, source.mainTextureOffset);
                }

                if (!source.IsKeywordEnabled("_ALPHATEST_ON"))
                {
                    material.SetFloat("_Cutoff", 0);
                }
            }
            if (generator is ProceduralFlag flag && flag.Flag.Back == Back.Readable)
            {
                material.SetFloat("_Cull", (float)CullMode.Back);
            }

            motion.Prepare(material);
            return material;
        }
    }
}
