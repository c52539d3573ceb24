using System;
using System.Collections.Generic;
using System.Linq;
using Checks;
using Meshwright.Editor;
using UnityDouble;
using UnityEditor;
using UnityEngine;
using static Meshwright.Tests.Sandbox;
using Object = UnityEngine.Object;

namespace Meshwright.Tests
{
    internal static class LifeTests
    {
        private static void AddOneOfEach()
        {
            var ground = Add<IndicatorGround>();
            Add<ProceduralShape>(ground).Options.Plane = ShapePlane.Xz;
            var indicator = Add<SkillIndicator>();
            (indicator.Ground, indicator.Walls) = (ground, Add<IndicatorWalls>());
            Add<SphereCollider>(indicator.Walls).center = Vector3.right;
            foreach (FlagMotion motion in Enum.GetValues(typeof(FlagMotion)))
            {
                Add<ProceduralFlag>().Motion = motion;
            }

            GameObject.CreatePrimitive(PrimitiveType.Cube).AddComponent<MeshDeformer>().Deformers.Add(new Bend());
            Engine.Frame();
        }

        [Test]
        private static void DomainReloadsLeakNothingInEditMode() => Author(Reload);

        [Test]
        private static void DomainReloadsLeakNothingInPlayMode() => Play(Reload);

        private static void Reload()
        {
            AddOneOfEach();
            int[] Counts() => Engine.Live<MeshFilter>().Select(filter => filter.sharedMesh.vertexCount)
                .Append(Engine.Live<Mesh>().Length).Append(Library.LiveObjects).ToArray();
            var before = Counts();
            Check.True(before.All(count => count > 0));
            for (var time = 0; time < 3; time++)
            {
                Engine.ReloadDomain();
                Engine.Frame();
                Check.Same(before, Counts());
            }
        }

        [Test]
        private static void AStillSceneMakesNoGarbage() => Play(() =>
        {
            AddOneOfEach();
            Check.NoGarbage(() => Engine.Frame());
        });

        [Test]
        private static void ADuplicateHasItsOwnMeshAndParameters() => Author(() =>
        {
            var original = Add<ProceduralShape>();
            original.Shape = new Rectangle { Width = 1, Height = 1 };
            original.gameObject.AddComponent<MeshCollider>();
            Engine.Frame();
            var copy = Object.Instantiate(original.gameObject).GetComponent<ProceduralShape>();
            ((Rectangle)copy.Shape).Width = 5;
            Engine.Frame();
            Check.Same(new[] { 1f, 5f, 5f },
                new[] { Area(Shown(original)), Area(Shown(copy)), copy.GetComponent<MeshCollider>().Cooked.size.x });
            Object.DestroyImmediate(copy.gameObject);
            Check.Equal(1, Area(Shown(original)));
        });

        [Test]
        private static void AnEmptiedFilterIsFilledAgain() => Author(() =>
        {
            var shape = Add<ProceduralShape>();
            shape.GetComponent<MeshFilter>().sharedMesh = null;
            Engine.Frame();
            Check.True(Shown(shape).vertexCount > 0);
        });

        [Test]
        private static void AStaticBatchKeepsItsMesh() => Play(() =>
        {
            var renderer = GameObject.CreatePrimitive(PrimitiveType.Cube).GetComponent<MeshRenderer>();
            var combined = Shown(renderer);
            renderer.isPartOfStaticBatch = true;
            var shape = renderer.gameObject.AddComponent<ProceduralShape>();
            Engine.Frame();
            Check.True(Shown(renderer) == combined);
            shape.enabled = false;
            Check.True(Shown(renderer) == combined);
        });

        [Test]
        private static void RemovingAComponentGivesTheObjectItsMeshBack() => Author(() =>
        {
            var cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
            var own = Shown(cube.transform);
            foreach (var type in new[] { typeof(ProceduralShape), typeof(MeshDeformer), typeof(ProceduralFlag),
                typeof(SkillIndicator) })
            {
                var component = cube.AddComponent(type);
                Check.True(Shown(component) != own);
                Object.DestroyImmediate(component);
                Check.True(Shown(cube.transform) == own, type.Name);
            }
        });

        [Test]
        private static void AMistakeIsLoggedOnceAndHeals() => Play(() =>
        {
            var (shape, disc) = (Add<ProceduralShape>(), new Disc());
            foreach (var (mistake, saying) in new (IAnyShape,
                string)[] { (new Disc { Radius = float.NaN }, "radius"), (null, "null") })
            {
                shape.Shape = mistake;
                Engine.Frame();
                Engine.Frame();
                Logged(saying);
                Check.True(shape.Problem.Contains(saying) && Shown(shape) == null);
                shape.Shape = disc;
                Engine.Frame();
                Check.True(shape.Problem == null && Shown(shape).vertexCount > 0);
            }
        });

        [Test]
        private static void TheSamplesRun() => Play(() =>
        {
            var (ring, cone) = (Add<Samples.CooldownRing>(), Add<Samples.SweepingCone>());
            Add<Samples.ThreeFlags>();
            Add<Samples.Jelly>();
            var swelled = new HashSet<Vector3>();
            for (var frame = 0; frame < 100; frame++)
            {
                Engine.Frame(0.1f);
                swelled.UnionWith(cone.gameObject.GetComponentsInChildren<SphereCollider>()
                    .Where(ball => ball.transform.localScale.x > 0.75f).Select(ball => ball.transform.position));
            }
            Check.True(swelled.Count == 7 && !swelled.Contains(new Vector3(0, 0, 4)));
            Check.Equal(6, Engine.Live<GeneratedMesh>().Count(each => each.Mesh != null));
            Check.True(((Arc)ring.GetComponent<ProceduralShape>().Shape).Radius == 1);
        });

        [Test]
        private static void NoPublicNameIsAlsoUnitys()
        {
            IEnumerable<string> Names(Type one) =>
                one.Assembly.ExportedTypes.Where(type => !type.IsNested).Select(type => type.Name);
            Check.Same(Array.Empty<string>(),
                Names(typeof(Library)).Intersect(Names(typeof(Object)).Concat(Names(typeof(Undo)))));
        }

        [Test]
        private static void ABuildWithNoLibraryNamesWhatNeedsIt() => Author(() =>
        {
            Add<ProceduralFlag>();
            new BuildCheck().OnProcessScene(default, null);
            new BuildCheck()
                .OnProcessScene(default, new UnityEditor.Build.Reporting.BuildReport(BuildTarget.StandaloneLinux64));
            new BuildCheck().OnProcessScene(default, new UnityEditor.Build.Reporting.BuildReport(BuildTarget.WebGL));
            Logged("\"ProceduralFlag\" in Assets/Level.unity needs Meshwright's native library");
        });
    }
}
