using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>The objects of one mesh of a recipe.</summary>
    internal sealed class ModelImport
    {
        /// <summary>The weight at which Unity's own importers put a blend shape's full strength.</summary>
        public const float FullWeight = 100;
        private readonly ImportedAssets assets;
        private readonly RecipeModel model;
        private readonly MaterialImport materials;
        private readonly List<Transform> places = new List<Transform>();

        public ModelImport(ImportedAssets assets, RecipeModel model, Shader shader) =>
            (this.assets, this.model, materials) = (assets, model, new MaterialImport(assets, model, shader));

        public void Build(Transform parent)
        {
            var isSingle = model.Nodes.Count(node => node.Parent < 0) == 1;
            var top = Child(parent, model.Name);
            foreach (var node in model.Nodes)
            {
                var above = node.Parent < 0 ? top : places[node.Parent];
                var place = isSingle && node.Parent < 0 ? top : Child(above, node.Name);
                place.localPosition = node.Position;
                place.localRotation = node.Rotation;
                place.localScale = node.Scale;
                places.Add(place);
            }
            foreach (var (node, place) in model.Nodes.Zip(places, ValueTuple.Create))
            {
                if (node.Mesh != null)
                {
                    AddRenderer(node, place.gameObject);
                }
            }
            if (model.Animations.Length > 0)
            {
                AnimationImport.Add(model.Animations, top, places, assets);
            }
        }

        /// <summary>Animations find objects by their paths, so a name is unique and has no slash.</summary>
        private static Transform Child(Transform parent, string name)
        {
            name = name == "" ? "Node" : name.Replace('/', '_');
            var child = new GameObject(GameObjectUtility.GetUniqueNameForSibling(parent, name)).transform;
            child.SetParent(parent, false);
            return child;
        }

        private void AddRenderer(RecipeNode node, GameObject owner)
        {
            var (mesh, info) = (assets.Add(new Mesh()), node.Mesh.Info);
            node.Mesh.WriteTo(mesh);
            if (info.IndexCount == 0)
            {
                assets.Warn("is empty");
                return;
            }
            BakedMotion motion = null;
            if (node.VertexTexture != null)
            {
                motion = new BakedMotion(node.VertexTexture);
                assets.Add(motion.Offsets);
                assets.Add(motion.Normals);
                motion.Prepare(mesh);
            }
            Renderer renderer;
            if (info.MorphTargets > 0 || node.Joints.Length > 0)
            {
                renderer = Skinned(node, mesh, owner.AddComponent<SkinnedMeshRenderer>());
            }
            else
            {
                owner.AddComponent<MeshFilter>().sharedMesh = mesh;
                renderer = owner.AddComponent<MeshRenderer>();
            }
            renderer.sharedMaterials = Array.ConvertAll(node.Materials, index => materials.Get(index, motion));
        }

        private SkinnedMeshRenderer Skinned(RecipeNode node, Mesh mesh, SkinnedMeshRenderer renderer)
        {
            if (node.Joints.Length > 0)
            {
                AddWeights(node.Mesh, mesh);
                mesh.bindposes = MemoryMarshal.Cast<float, Matrix4x4>(node.InverseBinds).ToArray();
                renderer.bones = Array.ConvertAll(node.Joints, joint => places[joint]);
                // Nothing says how far the bones will take it.
                renderer.updateWhenOffscreen = true;
            }
            mesh.bounds = AddBlendShapes(node.Mesh, mesh);
            (renderer.sharedMesh, renderer.localBounds) = (mesh, mesh.bounds);
            for (var shape = 0; shape < Math.Min(node.MorphWeights.Length, mesh.blendShapeCount); shape++)
            {
                renderer.SetBlendShapeWeight(shape, FullWeight * node.MorphWeights[shape]);
            }

            return renderer;
        }

        private static void AddWeights(NativeMesh source, Mesh mesh)
        {
            var sets = Enumerable.Range(0, source.Info.SkinSets)
                .Select(set => (Joints: source.ToArray<ulong>(VertexChannel.Joints(set)),
                    Weights: source.ToArray<Vector4>(VertexChannel.Weights(set))))
                .ToArray();
            BoneWeight1 Bone(ulong joints, Vector4 weights, int at) =>
                new BoneWeight1 { boneIndex = (ushort)(joints >> 16 * at), weight = weights[at] };
            IList<BoneWeight1> Of(int vertex) => sets
                .SelectMany(set => Enumerable.Range(0, 4)
                    .Select(at => Bone(set.Joints[vertex], set.Weights[vertex], at)))
                .Where(bone => bone.weight > 0)
                .OrderByDescending(bone => bone.weight)
                .DefaultIfEmpty(new BoneWeight1 { weight = 1 })
                .ToArray();
            Skin.SetWeights(mesh, Enumerable.Range(0, mesh.vertexCount).Select(Of));
        }

        /// <summary>Returns bounds that hold each shape at full strength.</summary>
        private static Bounds AddBlendShapes(NativeMesh source, Mesh mesh)
        {
            Vector3[] Deltas(VertexChannel channel) => source.Has(channel) ? source.ToArray<Vector3>(channel) : null;
            var (bounds, rest, names) = (mesh.bounds, mesh.vertices, new HashSet<string>());
            for (int shape = 0, count = source.Info.MorphTargets; shape < count; shape++)
            {
                // Unity takes a repeated name for a further frame of the same shape.
                var name = source.MorphName(shape);
                while (name == "" || !names.Add(name))
                {
                    name += $"#{shape}";
                }

                var moves = Deltas(VertexChannel.MorphPosition(shape)) ?? new Vector3[rest.Length];
                mesh.AddBlendShapeFrame(name, FullWeight, moves, Deltas(VertexChannel.MorphNormal(shape)),
                    Deltas(VertexChannel.MorphTangent(shape)));
                for (var vertex = 0; vertex < rest.Length; vertex++)
                {
                    bounds.Encapsulate(rest[vertex] + moves[vertex]);
                }
            }
            return bounds;
        }
    }
}
