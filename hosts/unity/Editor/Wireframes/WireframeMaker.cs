using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>
    /// Gives each renderer a child, called <c>name_Wireframe</c>, that draws its edges and moves with it.
    /// </summary>
    public sealed class WireframeMaker : ScriptableObject
    {
        private const string Suffix = "_Wireframe", Step = "Create Wireframe";
        private const int AtlasSize = 512;

        /// <summary>Which edges are drawn.</summary>
        public Wireframe Wireframe = new Wireframe();

        /// <summary>
        /// Optional. One with the wire shader is used as it is. Any other is copied, and given the line texture.
        /// </summary>
        [Tooltip("Optional. One with Meshwright/Wire is used as it is. Any other is copied, and given the lines.")]
        public Material Material;

        /// <summary>Optional lines of your own, for a stock material.</summary>
        [Tooltip("Optional: lines of your own, painted over the atlas. Set its wrap mode to Clamp.")]
        public Texture2D LineTexture;

        /// <summary>How the wire shader paints, if no material is given.</summary>
        public WireShading Shading = new WireShading();

        /// <summary>Disables the original's renderer.</summary>
        [Tooltip("Disables the original's renderer.")]
        public bool HideOriginal = true;

        /// <summary>Where the new assets are saved.</summary>
        [Tooltip("Where the new assets are saved.")]
        public string Folder = AssetFolder.Default;

        private bool HasStockMaterial => Material != null && Material.shader != Materials.Wire.shader;

        /// <summary>
        /// The renderers with a mesh among these objects and their active children, but for earlier wireframes.
        /// </summary>
        public static Renderer[] Sources(IEnumerable<GameObject> objects) => objects
            .Where(selected => !EditorUtility.IsPersistent(selected))
            .SelectMany(selected => selected.GetComponentsInChildren<Renderer>())
            .Where(renderer => MeshOf(renderer) != null && !renderer.name.EndsWith(Suffix, StringComparison.Ordinal))
            .Distinct()
            .ToArray();

        /// <summary>Makes all of the wireframes, as one step of undo, or throws and makes none.</summary>
        public GameObject[] Create(Renderer[] sources)
        {
            if (sources.Length == 0)
            {
                return Array.Empty<GameObject>();
            }

            if (HasStockMaterial && !MainProperties.HasTexture(Material))
            {
                throw new MeshwrightException(
                    $"the material \"{Material.name}\" has no main texture, so it cannot draw the lines");
            }

            var meshes = new Dictionary<Mesh, Mesh>();
            Material material;
            try
            {
                foreach (var mesh in sources.Select(MeshOf).Distinct())
                {
                    meshes.Add(mesh, WireframeMesh.Create(mesh, Wireframe));
                }

                AssetFolder.Create(Folder);
                material = SaveMaterial(sources[0].name + Suffix);
            }
            catch
            {
                foreach (var mesh in meshes.Values)
                {
                    DestroyImmediate(mesh);
                }

                throw;
            }
            foreach (var first in sources.GroupBy(MeshOf))
            {
                AssetFolder.Save(meshes[first.Key], Folder, first.First().name + Suffix);
            }

            Undo.IncrementCurrentGroup();
            var created = Array.ConvertAll(sources, source => Place(source, meshes[MeshOf(source)], material));
            Undo.SetCurrentGroupName(Step);
            return created;
        }

        internal bool Ignores(string path) => path switch
        {
            nameof(Shading) => Material != null,
            nameof(LineTexture) => !HasStockMaterial,
            "Wireframe.LineWidth" => !HasStockMaterial || LineTexture != null,
            _ => false,
        };

        private static Mesh MeshOf(Renderer renderer) => renderer switch
        {
            SkinnedMeshRenderer skinned => skinned.sharedMesh,
            MeshRenderer _ when renderer.TryGetComponent(out MeshFilter filter) => filter.sharedMesh,
            _ => null,
        };

        private Material SaveMaterial(string name)
        {
            if (Material != null && !HasStockMaterial)
            {
                return Material;
            }

            if (Material == null)
            {
                Shading.Validate();
                var wires = new Material(Materials.Wire);
                WireMaterialInspector.Store(wires, Shading);
                return AssetFolder.Save(wires, Folder, name);
            }
            var lines = LineTexture != null ? LineTexture : AssetFolder.Save(Atlas(), Folder, name + " Lines");
            var copy = new Material(Material) { mainTexture = lines };
            (copy.mainTextureScale, copy.mainTextureOffset) = (Vector2.one, Vector2.zero);
            return AssetFolder.Save(copy, Folder, name);
        }

        /// <summary>
        /// White lines on clear black, so that it works in opaque, cut-out and blended materials alike.
        /// </summary>
        private Texture2D Atlas()
        {
            var texels = Array.ConvertAll(Wireframe.LineCoverage(AtlasSize),
                line => new Color32(line, line, line, line));
            var atlas = new Texture2D(AtlasSize, AtlasSize, TextureFormat.RGBA32, true, true);
            (atlas.wrapMode, atlas.anisoLevel) = (TextureWrapMode.Clamp, 8);
            atlas.SetPixels32(texels);
            atlas.Apply();
            return atlas;
        }

        private GameObject Place(Renderer source, Mesh mesh, Material material)
        {
            var created = new GameObject(source.name + Suffix) { layer = source.gameObject.layer };
            created.transform.SetParent(source.transform, false);
            Renderer renderer;
            if (source is SkinnedMeshRenderer skinned)
            {
                renderer = CopySkin(skinned, mesh, created.AddComponent<SkinnedMeshRenderer>());
            }
            else
            {
                created.AddComponent<MeshFilter>().sharedMesh = mesh;
                renderer = created.AddComponent<MeshRenderer>();
            }
            renderer.sharedMaterials = Enumerable.Repeat(material, mesh.subMeshCount).ToArray();
            Undo.RegisterCreatedObjectUndo(created, Step);
            if (HideOriginal)
            {
                Edit.Record(source, Step, _ => source.enabled = false);
            }

            return created;
        }

        private static SkinnedMeshRenderer CopySkin(SkinnedMeshRenderer source, Mesh mesh, SkinnedMeshRenderer copy)
        {
            (copy.sharedMesh, copy.bones, copy.rootBone) = (mesh, source.bones, source.rootBone);
            (copy.localBounds, copy.quality) = (source.localBounds, source.quality);
            copy.updateWhenOffscreen = source.updateWhenOffscreen;
            for (var shape = 0; shape < mesh.blendShapeCount; shape++)
            {
                copy.SetBlendShapeWeight(shape, source.GetBlendShapeWeight(shape));
            }

            if (mesh.blendShapeCount > 0)
            {
                copy.gameObject.AddComponent<BlendShapeFollower>().Source = source;
            }

            return copy;
        }
    }
}
