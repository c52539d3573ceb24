using System;
using System.Linq;
using Checks;
using Meshwright.Editor;
using UnityDouble;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using static Meshwright.Tests.Sandbox;

namespace Meshwright.Tests
{
    internal static class MotionTests
    {
        private static ProceduralFlag FlagOf(FlagMotion motion)
        {
            var flag = Add<ProceduralFlag>();
            (flag.Motion, flag.Flag.Columns, flag.Flag.Rows) = (motion, 12, 8);
            return flag;
        }

        private static void Wait(float seconds)
        {
            for (var frame = 0; frame < 60 * seconds; frame++)
            {
                Engine.Frame();
            }
        }

        private static Vector3 Middle(GeneratedMesh of) => of.transform.TransformPoint(of.Mesh.bounds.center);

        [Test]
        private static void AWaveIsOnTheGpuOnlyWithOurShader() => Play(() =>
        {
            var flag = FlagOf(FlagMotion.Wave);
            (flag.Instance.Phase, flag.Flag.Back) = (0.25f, Back.Readable);
            Engine.Frame(0.5f);
            var (block, roomy) = (Block(flag), Shown(flag).bounds);
            Check.True(Shown(flag).vertices.All(at => at.z == 0), "the mesh is at rest");
            Check.Equal((1f, 1f, 13),
                (block.GetFloat("_MwWaves"), block.GetFloat("_MwFrontsOnly"), block.GetVectorArray("_MwWave").Length));
            Near(new Vector3(0.25f, -1, 0), block.GetVectorArray("_MwWaveInstance")[0]);

            flag.GetComponent<Renderer>().sharedMaterial = Engine.StockMaterial();
            Engine.Frame(0.25f);
            using var waving = new WavingFlag(flag.Flag, flag.Wave);
            using var native = new NativeMesh(Convention.Native);
            waving.GetMesh(native);
            waving.Pose(0.75, flag.Instance, native);
            var mirrored = native.ToArray<Vector3>(VertexChannel.Position).Select(at => new Vector3(at.x, at.y, -at.z));
            Check.Same(mirrored, Shown(flag).vertices);
            Check.True(Holds(roomy, mirrored) && Holds(Shown(flag).bounds, mirrored) &&
                Block(flag).GetFloat("_MwWaves") == 0);
        });

        [Test]
        private static void ClothBlowsWithTheWorldsWindAndTrails() => Play(() =>
        {
            var flag = FlagOf(FlagMotion.Cloth);
            (flag.transform.localRotation, flag.Wind) = (Quaternion.Euler(0, 40, 0), new Vector3(0, 0, 8));
            Wait(2);
            Check.True(Middle(flag).z > 0.5f, "downwind");
            flag.transform.localPosition = new Vector3(0, 0, -500);
            flag.Teleport();
            Wait(0.1f);
            Check.True(Middle(flag).z > -499.5f, "after a jump");
            flag.Wind = Vector3.zero;
            for (var frame = 0; frame < 120; frame++)
            {
                flag.transform.localPosition += 0.15f * Vector3.forward;
                Engine.Frame();
            }
            Check.True(Middle(flag).z < flag.transform.position.z - 0.4f, "behind a rider");
        });

        [Test]
        private static void ScaledClothStaysOutOfColliders() => Play(() =>
        {
            var (flag, ball) = (FlagOf(FlagMotion.Cloth), Add<SphereCollider>());
            (flag.transform.localPosition, flag.transform.localScale) = (new Vector3(10, 0, 5), 2 * Vector3.one);
            (ball.center, ball.radius) = (new Vector3(11.8f, 0.8f, 5.2f), 0.6f);
            float GapAfterFrame(int frame)
            {
                Engine.Frame();
                return flag.Mesh.vertices.Min(at => (flag.transform.TransformPoint(at) - ball.center).magnitude);
            }

            float Gap() => Enumerable.Range(0, 60).Min(GapAfterFrame);
            Check.True(Gap() < 0.5f, "it is in the way");
            flag.Colliders.AddRange(new Collider[] { ball, null });
            Wait(1);
            Check.Near(0.62, Gap(), 0.04);
        });

        [Test]
        private static void MotionMakesNoGarbage() => Play(() =>
        {
            var (cloth, onCpu) = (FlagOf(FlagMotion.Cloth), FlagOf(FlagMotion.Wave));
            var (deformer, twist) = (GameObject.CreatePrimitive(PrimitiveType.Cube).AddComponent<MeshDeformer>(),
                new Twist { Angle = 0 });
            FlagOf(FlagMotion.Sway);
            onCpu.GetComponent<Renderer>().sharedMaterial = Engine.StockMaterial();
            cloth.Colliders.Add(Add<CapsuleCollider>());
            deformer.Deformers.AddRange(new IDeformer[] { twist, new Bend { Angle = new NumberTween { To = 30 } } });
            Check.NoGarbage(() =>
            {
                twist.Angle = twist.Angle.Fixed + 1;
                cloth.Wind = twist.Angle.Fixed / 20 * Vector3.right;
                Engine.Frame();
            });
        });

        [Test]
        private static void ADeformerWorksOnACopyInUnitysAxes() => Author(() =>
        {
            var cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
            var (source, uvs) =
                (Shown(cube.transform), new[] { Vector2.zero, Vector2.one, new Vector2(2, 3), Vector2.one });
            source.SetUVs(3, uvs);
            var deformer = cube.AddComponent<MeshDeformer>();
            deformer.Deformers.Add(new Dent
            {
                At = new Array3<Driven>(0, 0, 1),
                Direction = new Array3<Driven>(0, 0, -1),
                Depth = 0.25f,
                Radius = 0.5f
            });
            Near(new Vector3(0, 0, 0.75f), deformer.Mesh.vertices[3]);
            Near(new Vector3(1, 1, 0.75f), deformer.Mesh.bounds.max);
            Check.Same(uvs, deformer.Mesh.Stored<Vector2>(VertexAttribute.TexCoord3));
            Near(Vector3.forward, source.vertices[3]);
            Near(new Vector3(0, 0, 0.75f), Shown(Engine.SaveAndLoad(cube).transform).vertices[3]);

            deformer.Deformers.Clear();
            deformer.Source = null;
            Check.Same(source.vertices, deformer.Mesh.vertices, "after Reset");
        });

        [Test]
        private static void TweensThatNeverAgreeStillPlay() => Play(() =>
        {
            var shape = Add<ProceduralShape>();
            shape.Deformers.Add(new Twist { Angle = new NumberTween { To = 90, Duration = MathF.PI } });
            shape.Deformers.Add(new Bend { Angle = new NumberTween { To = 90, Duration = MathF.E } });
            var before = shape.Mesh.vertices;
            Engine.Frame(0.5f);
            Check.True(!before.SequenceEqual(Shown(shape).vertices));
        });

        [Test]
        private static void BakingAShapeLeavesAnAssetAndCanBeUndone() => Author(() =>
        {
            var shape = Add<ProceduralShape>();
            var (owner, collider) = (shape.transform, shape.gameObject.AddComponent<MeshCollider>());
            shape.Shape = new Rectangle { Width = 2, Height = 3 };
            Baker.Bake(shape, "Assets/Baked/Props");
            var saved = Engine.Assets["Assets/Baked/Props/ProceduralShape.asset"];
            Check.True(shape == null && Shown(Engine.SaveAndLoad(owner.gameObject).transform) == saved &&
                collider.sharedMesh == saved);
            Check.Equal(6, Area(Shown(owner)));
            Undo.PerformUndo();
            Check.True(owner.GetComponent<ProceduralShape>().Mesh == Shown(owner) &&
                collider.sharedMesh == Shown(owner) && Area(Shown(owner)) == 6);
        });

        [Test]
        private static void ABakedFlagsTexelsHoldItsMotion() => Author(() =>
        {
            var (flag, stock) = (FlagOf(FlagMotion.Wave), Engine.StockMaterial());
            (stock.color, flag.GetComponent<Renderer>().sharedMaterial, flag.Clock) =
                (Color.red, stock, flag.Wave.Period * 16 / 64);
            var (owner, expected) = (flag.GetComponent<Renderer>(), flag.Mesh.vertices);
            Baker.Bake(flag, "Assets");
            var (mesh, material) = (Shown(owner), owner.sharedMaterial);
            Check.True(EditorUtility.IsPersistent(material) && material.color.r == 1 &&
                material.GetFloat("_MwPlays") == 1 && Holds(mesh.bounds, expected));

            // As Lit.shader reads them.
            var texture = (Texture2D)material.GetTexture("_MwOffsets");
            var (least, most, texels) = ((Vector3)material.GetVector("_MwPlayback1"),
                (Vector3)material.GetVector("_MwPlayback2"), (float[])texture.Texels);
            foreach (var (uv, vertex) in mesh.Stored<Vector2>(VertexAttribute.TexCoord1)
                .Select((uv, vertex) => (uv, vertex)))
            {
                var at = 4 * (((int)((1 - uv.y) * texture.height) + 16) * texture.width + (int)(uv.x * texture.width));
                var offset = least + Vector3.Scale(most - least,
                    new Vector3(texels[at], texels[at + 1], texels[at + 2]));
                Near(expected[vertex], mesh.vertices[vertex] + new Vector3(offset.x, offset.y, -offset.z));
            }
        });

        [Test]
        private static void EveryOtherMotionBakes() => Author(() =>
        {
            var deformer = GameObject.CreatePrimitive(PrimitiveType.Cube).AddComponent<MeshDeformer>();
            deformer.Deformers.Add(new Bend { Angle = new NumberTween { To = 30, Looping = Looping.Yoyo } });
            foreach (var generator in new GeneratedMesh[] { FlagOf(FlagMotion.Cloth), FlagOf(FlagMotion.Sway),
                deformer })
            {
                var renderer = generator.GetComponent<Renderer>();
                Baker.Bake(generator, "Assets");
                var range = (Vector3)renderer.sharedMaterial.GetVector(
                    "_MwPlayback2") - renderer.sharedMaterial.GetVector("_MwPlayback1");
                Check.True(range.magnitude > 0.05f && Shown(renderer).HasVertexAttribute(VertexAttribute.TexCoord1));
            }
        });
    }
}
