using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Checks;
using Meshwright.Editor;
using UnityDouble;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;
using static Meshwright.Tests.Sandbox;

namespace Meshwright.Tests
{
    internal static class RecipeTests
    {
        private static AssetImportContext Import(string path)
        {
            var context = new AssetImportContext(path);
            new RecipeImporter().OnImportAsset(context);
            return context;
        }

        /// <summary>Imports from the Assets folder of a project of its own.</summary>
        private static AssetImportContext ImportText(string name, string text,
            params (string Name, string Text)[] besideIt)
        {
            var (repository, project) = (Directory.GetCurrentDirectory(),
                Path.Combine(Path.GetTempPath(), Path.GetRandomFileName()));
            var assets = Directory.CreateDirectory(Path.Combine(project, "Assets")).FullName;
            File.WriteAllText(Path.Combine(assets, name), text);
            Array.ForEach(besideIt, file => File.WriteAllText(Path.Combine(assets, file.Name), file.Text));
            Directory.SetCurrentDirectory(project);
            try
            {
                return Import("Assets/" + name);
            }
            finally
            {
                Directory.SetCurrentDirectory(repository);
                Directory.Delete(project, true);
            }
        }

        private static T Find<T>(AssetImportContext context, string name) =>
            ((GameObject)context.mainObject).transform.Find(name).gameObject.GetComponentsInChildren<T>().First();

        [Test]
        private static void TheSampleBecomesAssetsThatNeedNoScript() => Author(() =>
        {
            var context = Import(Engine.PackagePath + "Samples~/Recipes/Props.meshwright");
            Check.True(((GameObject)context.mainObject).GetComponentsInChildren<MonoBehaviour>().Length == 0);
            var aura = Find<MeshRenderer>(context, "aura");
            Check.True(Shown(aura) == context.Objects["aura/Mesh/1"] &&
                Triangles(Shown(aura)).All(each => Front(each).y > 0));
            var gold = aura.sharedMaterial;
            Near(new Vector3(1, 215 / 255f, 0.6f), new Vector3(gold.color.r, gold.color.g, gold.color.a), 1e-3f);
            Check.Equal((3000, 1f, 0f), (gold.renderQueue, gold.GetFloat("_Unlit"), gold.GetFloat("_Cutoff")));
            var cone = Find<MeshRenderer>(context, "cone");
            Check.Near(5, Shown(cone).bounds.max.z, 0.01, "the cone's reach forward");
            Check.Equal((2, 2), (Shown(cone).subMeshCount, cone.sharedMaterials.Length));
            var pennant = Find<MeshRenderer>(context, "pennant");
            Check.True(pennant.sharedMaterial.GetFloat("_MwPlays") == 1 && Shown(pennant).blendShapeCount == 0 &&
                Shown(pennant).bounds.size.z > 0);
        });

        [Test]
        private static void AFlagsClipPlaysItsWave() => Author(() =>
        {
            var context = ImportText("flag.json",
                "{ \"version\": 1, \"meshes\": { \"a\": { \"flag\": \"wave\", \"frames\": 8 } } }");
            var (renderer, clip) = (Find<SkinnedMeshRenderer>(context, "a"), Find<Animation>(context, "a").clip);
            var (mesh, posed, deltas) = (renderer.sharedMesh, renderer.sharedMesh.vertices,
                new Vector3[renderer.sharedMesh.vertexCount]);
            const float Time = 0.6f;
            for (var shape = 0; shape < mesh.blendShapeCount; shape++)
            {
                var path = AnimationUtility.CalculateTransformPath(renderer.transform,
                    Find<Animation>(context, "a").transform);
                var curve = clip.Curves[(path, "blendShape." + mesh.GetBlendShapeName(shape))];
                mesh.GetBlendShapeFrameVertices(shape, 0, deltas, null, null);
                posed = posed.Zip(deltas, (at,
                    delta) => at + curve.Evaluate(Time) / mesh.GetBlendShapeFrameWeight(shape, 0) * delta).ToArray();
                Check.True(curve.keys.Length <= 5);
            }
            using var waving = new WavingFlag(new Flag(), new Wave());
            using var loop = waving.Bake(8);
            using var expected = new NativeMesh(Convention.Unity);
            loop.GetMesh(expected, false);
            loop.Pose(Time, expected);
            foreach (var (wanted, found) in expected.ToArray<Vector3>(VertexChannel.Position)
                .Zip(posed, ValueTuple.Create))
            {
                Near(wanted, found);
            }

            Check.True(Holds(renderer.localBounds, posed));
        });

        /// <summary>
        /// A triangle whose last corner follows an elbow, which turns from 10° to 90° about Z by the shorter way.
        /// </summary>
        private static string Arm()
        {
            float[] Turn(float degrees) =>
                new[] { 0, 0, MathF.Sin(degrees * MathF.PI / 360), MathF.Cos(degrees * MathF.PI / 360) };
            var accessors = new (string Type, int Count, float[] Values)[]
            {
                ("VEC3", 3, new[] { 0f, 0, 0, 1, 0, 0, 2, 1, 3 }),
                ("VEC4", 3, new[] { 1f, 0, 0, 0, 0.25f, 0.75f, 0, 0, 0, 1, 0, 0 }),
                ("MAT4", 2, new[] { 0f, -1 }.SelectMany(x =>
                    new[] { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 2 * x, 1 }).ToArray()),
                ("SCALAR", 2, new[] { 0f, 1 }),
                ("VEC4", 2, Turn(10).Concat(Turn(90 + 360)).ToArray()),
            };
            var (bytes, described) = (new List<byte> { 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0 }, "");
            foreach (var (type, count, values) in accessors)
            {
                described += $", {{ 'bufferView': 0, 'byteOffset': {bytes.Count}, " +
                    $"'componentType': 5126, 'type': '{type}', 'count': {count} }}";
                bytes.AddRange(values.SelectMany(BitConverter.GetBytes));
            }
            return (@"{ 'asset': { 'version': '2.0' }, 'scenes': [{ 'nodes': [0, 1] }],
                'nodes': [{ 'mesh': 0, 'skin': 0 }, { 'name': 'upper/arm', 'children': [2] },
                    { 'name': 'elbow', 'translation': [1, 0, 2] }],
                'meshes': [{ 'primitives': [{ 'attributes': { 'JOINTS_0': 0, 'POSITION': 1, 'WEIGHTS_0': 2 } }] }],
                'skins': [{ 'joints': [1, 2], 'inverseBindMatrices': 3 }],
                'animations': [{ 'samplers': [{ 'input': 4, 'output': 5 }],
                    'channels': [{ 'sampler': 0, 'target': { 'node': 2, 'path': 'rotation' } }] }],
                'accessors': [{ 'bufferView': 0, 'componentType': 5121, 'type': 'VEC4', 'count': 3 }ACCESSORS],
                'bufferViews': [{ 'buffer': 0, 'byteLength': LENGTH }],
                'buffers': [{ 'byteLength': LENGTH, 'uri': 'data:application/octet-stream;base64,DATA' }] }")
                .Replace("ACCESSORS", described).Replace("LENGTH", $"{bytes.Count}")
                .Replace("DATA", Convert.ToBase64String(bytes.ToArray())).Replace('\'', '"');
        }

        [Test]
        private static void AModelKeepsItsSkinAndAnimation() => Author(() =>
        {
            const string Text = "version = 1\n[meshes.arm]\nmodel = 'arm.gltf'\noperations = ['wireframe']";
            var context = ImportText("arm.meshwright", Text, ("arm.gltf", Arm()));
            var (renderer, player) = (Find<SkinnedMeshRenderer>(context, "arm"), Find<Animation>(context, "arm"));
            Check.True(context.Dependencies.Contains("Assets/arm.gltf"));
            Check.Equal(TextureWrapMode.Clamp, renderer.sharedMaterial.mainTexture.wrapMode);
            var (mesh, elbow) = (renderer.sharedMesh, renderer.bones[1]);
            Check.Same(new[] { (0, 1f), (1, 0.75f), (0, 0.25f), (1, 1f) },
                mesh.GetAllBoneWeights().ToArray().Select(bone => (bone.boneIndex, bone.weight)));

            float Played(char part) =>
                player.clip.Curves[(AnimationUtility.CalculateTransformPath(elbow, player.transform),
                    "localRotation." + part)].Evaluate(0.5f);
            var (z, w) = (Played('z'), Played('w'));
            elbow.localRotation = Quaternion.AngleAxis(MathF.Atan2(z, w) * 360 / MathF.PI, Vector3.forward);
            // The corner is 45° above the elbow, and turns 50° more. Unity's own importers would mirror X.
            var expected = new Vector3(-(1 + MathF.Sqrt(2) * MathF.Cos(95 * MathF.PI / 180)),
                MathF.Sqrt(2) * MathF.Sin(95 * MathF.PI / 180), 3);
            Near(expected, elbow.TransformPoint(mesh.bindposes[1].MultiplyPoint3x4(mesh.vertices[2])));
        });

        [Test]
        private static void AMistakeNamesItsLineAndAMissingFileIsAwaited() => Author(() =>
        {
            Check.True(ImportText("a.meshwright",
                "version = 1\n[meshes.a]\nshape = 'disc'\nraduis = 1").mainObject == null);
            Logged("error: Assets/a.meshwright: line 4");
            var context = ImportText("b.meshwright",
                "version = 1\n[meshes.b]\nshape = 'disc'\nmaterial = { texture = 'art/crest.png' }");
            Logged("crest.png");
            Check.True(context.Dependencies.Contains("Assets/art/crest.png"));
        });

        [Test]
        private static void WindowsLineEndsAndAByteOrderMarkChangeNothing() => Author(() =>
            Check.Equal(6,
                Area(Shown(Find<MeshRenderer>(ImportText("a.meshwright",
                "\uFEFFversion = 1\r\n[meshes.a]\r\nshape = 'rectangle'\r\nwidth = 2\r\nheight = 3\r\n"), "a")))));
    }
}
