using System;
using System.Collections.Generic;
using System.Linq;
using Checks;
using Meshwright.Editor;
using UnityDouble;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using static Meshwright.Tests.Sandbox;
using Object = UnityEngine.Object;

namespace Meshwright.Tests
{
    internal static class WireframeTests
    {
        /// <summary>
        /// A skinned pyramid in two submeshes, the second of them a quad with a base vertex. It has five bones on a
        /// vertex, packed colours, half-float UVs and blend shapes of several frames.
        /// </summary>
        private static SkinnedMeshRenderer Character()
        {
            var array = Mesh.AllocateWritableMeshData(1);
            var data = array[0];
            data.SetVertexBufferParams(
                5,
                new VertexAttributeDescriptor(VertexAttribute.Position),
                new VertexAttributeDescriptor(VertexAttribute.Color, VertexAttributeFormat.UNorm8, 4, 1),
                new VertexAttributeDescriptor(VertexAttribute.TexCoord0, VertexAttributeFormat.Float16, 2, 1),
                new VertexAttributeDescriptor(VertexAttribute.TexCoord2, VertexAttributeFormat.Float32, 3, 1));
            new[] { 3 * Vector3.up, new Vector3(-1, 0, -1), new Vector3(1, 0, -1), new Vector3(1, 0, 1),
                new Vector3(-1, 0, 1) }.CopyTo(data.GetVertexData<Vector3>().AsSpan());
            Enumerable.Range(0, 100).Select(value => (byte)value).ToArray()
                .CopyTo(data.GetVertexData<byte>(1).AsSpan());
            data.SetIndexBufferParams(16, IndexFormat.UInt16);
            new ushort[] { 0, 2, 1, 0, 3, 2, 0, 4, 3, 0, 1, 4, 0, 1, 2, 3 }.CopyTo(data.GetIndexData<ushort>()
                .AsSpan());
            data.subMeshCount = 2;
            data.SetSubMesh(0, new SubMeshDescriptor(0, 12));
            data.SetSubMesh(1, new SubMeshDescriptor(12, 4, MeshTopology.Quads) { baseVertex = 1 });
            var mesh = Engine.AddAsset(new Mesh
            {
                name = "Pyramid",
                bindposes = new Matrix4x4[5],
                bounds = new Bounds(Vector3.up, Vector3.one)
            });
            Mesh.ApplyAndDisposeWritableMeshData(array, mesh);
            Skin.SetWeights(mesh, Enumerable.Range(1, 5).Select(count =>
                (IList<BoneWeight1>)Enumerable.Range(0, count)
                    .Select(bone => new BoneWeight1 { boneIndex = bone, weight = 1f / count }).ToArray()));
            Vector3[] Deltas(float scale) => Array.ConvertAll(mesh.vertices, at => scale * at);
            foreach (var (name, weight) in new[] { ("Smile", 50f), ("Smile", 100f), ("Blink", 70f) })
            {
                mesh.AddBlendShapeFrame(name, weight, Deltas(weight), Deltas(2 * weight), Deltas(3 * weight));
            }

            mesh.UploadMeshData(true);

            var renderer = Add<SkinnedMeshRenderer>(new GameObject("Rig").transform);
            (renderer.name, renderer.sharedMesh, renderer.rootBone) = ("Fox", mesh, renderer.transform.parent);
            renderer.bones = Enumerable.Range(0, 5).Select(_ => Add<BoxCollider>(renderer.rootBone).transform)
                .ToArray();
            (renderer.transform.localPosition, renderer.transform.localScale) =
                (new Vector3(1, 2, 3), new Vector3(4, 5, 6));
            renderer.SetBlendShapeWeight(1, 30);
            return renderer;
        }

        /// <summary>All that there is to know of each vertex. A wireframe's UV channels are one higher.</summary>
        private static string[] Vertices(Mesh mesh, int shift)
        {
            var (counts, weights) = (mesh.GetBonesPerVertex().ToArray(), mesh.GetAllBoneWeights().ToArray());
            string Deltas(int vertex, int shape, int frame)
            {
                var deltas = new[] { 0, 1, 2 }.Select(_ => new Vector3[mesh.vertexCount]).ToArray();
                mesh.GetBlendShapeFrameVertices(shape, frame, deltas[0], deltas[1], deltas[2]);
                return mesh.GetBlendShapeName(shape) + mesh.GetBlendShapeFrameWeight(shape,
                    frame) + string.Concat(deltas.Select(each => each[vertex]));
            }

            return Enumerable.Range(0, mesh.vertexCount).Select(vertex => string.Join(
                " ",
                mesh.vertices[vertex],
                mesh.Stored<uint>(VertexAttribute.Color)[vertex],
                mesh.Stored<uint>(VertexAttribute.TexCoord0 + shift)[vertex],
                mesh.Stored<Vector3>(VertexAttribute.TexCoord2 + shift)[vertex],
                string.Concat(weights.Skip(counts.Take(vertex).Sum(count => count)).Take(counts[vertex])
                    .Select(bone => (bone.boneIndex, bone.weight))),
                Deltas(vertex, 0, 0) + Deltas(vertex, 0, 1) + Deltas(vertex, 1, 0))).ToArray();
        }

        private static WireframeMaker Maker() => ScriptableObject.CreateInstance<WireframeMaker>();

        [Test]
        private static void EachCornerKeepsItsSkinShapesAndAttributes() => Author(() =>
        {
            var source = Character();
            foreach (var split in new[] { Split.Fewest, Split.All })
            {
                var maker = Maker();
                maker.Wireframe.Split = split;
                var wires = maker.Create(new Renderer[] { source }).Single().GetComponent<SkinnedMeshRenderer>();
                var (mesh, before, after) = (wires.sharedMesh, Vertices(source.sharedMesh, 0),
                    Vertices(wires.sharedMesh, 1));
                Check.Same(source.sharedMesh.GetIndices(0).Select(at => before[at]),
                    mesh.GetIndices(0).Select(at => after[at]));
                Check.Same(new[] { 1, 2, 3, 1, 3, 4 }.Select(at => before[at]),
                    mesh.GetIndices(1).Select(at => after[at]));
                Check.True(split == Split.All ? mesh.vertexCount == 18 : mesh.vertexCount < 12);
                Check.Equal((5, 2, 30f),
                    (mesh.bindposes.Length, wires.sharedMaterials.Length, wires.GetBlendShapeWeight(1)));
                Check.True(wires.bones.SequenceEqual(source.bones) && wires.rootBone == source.rootBone &&
                    mesh.bounds.Equals(source.sharedMesh.bounds));
                source.SetBlendShapeWeight(0, 80);
                Engine.Frame();
                Check.Equal(80, wires.GetBlendShapeWeight(0));
            }
        });

        [Test]
        private static void AStockMaterialDrawsEdgesButNotTheQuadsDiagonal() => Author(() =>
        {
            var (maker, stock) = (Maker(), Engine.StockMaterial());
            (stock.color, stock.mainTextureScale, maker.Material) = (Color.red, new Vector2(4, 4), stock);
            var wires = maker.Create(new Renderer[] { Character() }).Single().GetComponent<SkinnedMeshRenderer>();
            var (material, labels) =
                (wires.sharedMaterial, wires.sharedMesh.Stored<Vector2>(VertexAttribute.TexCoord0));
            var atlas = (Texture2D)material.mainTexture;
            Check.True(stock.mainTexture == null && material.color.r == 1 && material.mainTextureScale == Vector2.one &&
                atlas.wrapMode == TextureWrapMode.Clamp);
            int Texel(float share) => Math.Clamp((int)(share * atlas.width), 0, atlas.width - 1);
            bool IsLine(int a, int b)
            {
                var uv = 0.5f * (labels[a] + labels[b]);
                return ((Color32[])atlas.Texels)[Texel(uv.y) * atlas.width + Texel(uv.x)].a > 200;
            }

            var (sides, floor) = (wires.sharedMesh.GetIndices(0), wires.sharedMesh.GetIndices(1));
            Check.True(Enumerable.Range(0, 12).All(at => IsLine(sides[at], sides[at / 3 * 3 + (at + 1) % 3])));
            Check.True(IsLine(floor[0], floor[1]) && IsLine(floor[1], floor[2]) && !IsLine(floor[0], floor[2]));
        });

        [Test]
        private static void TheWindowWorksOnTheSelectionWithOneUndo() => Author(() =>
        {
            var (fox, crate) = (Character(), GameObject.CreatePrimitive(PrimitiveType.Cube));
            var window = Engine.Receiver(EditorWindow.GetWindow<WireframeWindow>(""), "OnGUI");
            crate.name = "Crate: 1/2";
            Selection.objects = new Object[] { fox.transform.parent.gameObject, fox.gameObject, crate };
            Gui.Run(window, "Shading.Width", 5f);
            Gui.Run(window, "Create 2 Wireframes");
            var wires = fox.transform.Find("Fox_Wireframe");
            Near(fox.transform.TransformPoint(Vector3.one), wires.TransformPoint(Vector3.one));
            Check.True(!fox.enabled &&
                wires.GetComponent<SkinnedMeshRenderer>().sharedMesh == Engine.Assets[AssetFolder.Default +
                "/Fox_Wireframe.asset"]);
            Check.True(Shown(crate.transform.Find("Crate: 1/2_Wireframe")) == Engine.Assets[AssetFolder.Default +
                "/Crate_ 1_2_Wireframe.asset"]);
            Check.Equal(5, wires.GetComponent<Renderer>().sharedMaterial.GetVector("_MwWire2").x);
            Check.Equal(1, WireframeMaker.Sources(new[] { crate }).Length, "the sources, without earlier wireframes,");
            Undo.PerformUndo();
            Check.True(wires == null && fox.enabled && crate.GetComponentsInChildren<Renderer>().Single().enabled);
        });

        [Test]
        private static void ARefusalLeavesNothingBehind() => Author(() =>
        {
            var (fox, line) = (Character(), Add<MeshRenderer>());
            line.gameObject.AddComponent<MeshFilter>().sharedMesh =
                Engine.AddAsset(new Mesh { vertices = new Vector3[2] });
            Shown(line).SetIndices(new[] { 0, 1 }, MeshTopology.Lines, 0);
            void Refused(string saying, Action<WireframeMaker> change, params Renderer[] sources)
            {
                var maker = Maker();
                change(maker);
                Check.Throws<MeshwrightException>(() => maker.Create(sources), saying);
                Check.True(fox.enabled && fox.transform.Find("Fox_Wireframe") == null &&
                    !Engine.Assets.Keys.Any(path => path.Contains("_Wireframe")));
            }

            Refused("made of Lines", _ => { }, fox, line);
            Refused("must be a folder in Assets", maker => maker.Folder = "Assets/../Library", fox);
            Refused("no main texture", maker => maker.Material = Materials.Indicator, fox);
            Refused("fade", maker => maker.Shading.Fade = new Float2(5, 1), fox);
        });

        [Test]
        private static void AWireMaterialIsEditedByItsShading() => Author(() =>
        {
            var (material, inspector) = (Engine.AddAsset(new Material(Materials.Wire)), new WireMaterialInspector());
            inspector.ValidateMaterial(material);
            Check.Equal(new WireShading().Width, material.GetVector("_MwWire2").x);
            var editor = (MaterialEditor)UnityEditor.Editor.CreateEditor(material, typeof(MaterialEditor));
            Gui.Run(() => inspector.OnGUI(editor, null), "Shading.Width", 7f);
            Undo.IncrementCurrentGroup();
            Gui.Run(() => inspector.OnGUI(editor, null), "Shading.Mode", WireMode.SeeThrough);
            inspector.ValidateMaterial(material);
            Check.Equal((7f, 0f), (material.GetVector("_MwWire2").x, material.GetFloat("_MwHidesLines")));
            Undo.PerformUndo();
            Check.Equal(1, material.GetFloat("_MwHidesLines"));
        });
    }
}
