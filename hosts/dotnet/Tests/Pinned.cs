using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Checks;

namespace Meshwright.Tests
{
    // The scenes of determinism/src/hosts.rs. Most also run as Unity would give them, mirrored, and must hash the same.
    internal sealed class Pinned
    {
        private readonly Digest digest = new Digest();
        private readonly Convention convention;

        private Pinned(Convention convention) => this.convention = convention;

        private bool IsMirrored => convention == Convention.Unity;

        [Test]
        private static void Shapes() => Expect("shapes", (scene, mesh) => scene.MakeShapes(mesh));

        [Test]
        private static void Indicators() => Expect("indicators", (scene, mesh) => scene.DrawIndicators(mesh));

        [Test]
        private static void Hits() => Expect("hits", (scene, _) => scene.Query());

        // Deformers work in the caller's own axes, so they have no mirrored twin.
        [Test]
        private static void Motion() => Expect("motion", (scene, mesh) => scene.Move(mesh), inUnityToo: false);

        [Test]
        private static void Cloth() => Expect("cloth", (scene, mesh) => scene.Simulate(mesh));

        [Test]
        private static void Wireframes() => Expect("wireframes", (scene, mesh) => scene.Label(mesh));

        [Test]
        private static void TheDeterminismHashIsRusts() =>
            Check.True(File.ReadAllText("crates/meshwright/src/lib.rs").Replace("_", "").Contains($"0x{Library.DeterminismHash:x16};"));

        private static void Expect(string name, Action<Pinned, NativeMesh> play, bool inUnityToo = true)
        {
            string pin = File.ReadLines("determinism/host-pins.txt").Select(line => line.Split(' ')).Single(it => it[0] == name)[1];
            foreach (Convention convention in new[] { Convention.Native, Convention.Unity }.Take(inUnityToo ? 2 : 1))
            {
                var scene = new Pinned(convention);
                using var mesh = new NativeMesh(convention);
                play(scene, mesh);
                Check.Equal(pin, scene.digest.Value.ToString("x16", CultureInfo.InvariantCulture), $"in {convention}, the hash");
            }
        }

        private static float Scatter(int index) => index * index * 31 % 257 / 128f - 1;

        private static IShape[] Outlines() => new IShape[]
        {
            new Sector { Radius = 9.1f, Angle = 101.3f },
            new Arc { Radius = 8.3f, InnerRadius = 3.1f, Angle = 263, StartAngle = 17 },
            new Polygon { Rings = { new List<Float2> { new(-4, -3), new(6.5f, -1), new(1, 1.5f), new(2, 7) } } },
            new Compound
            {
                Grow = 0.3f,
                Parts =
                {
                    new Part { Shape = new Disc { Radius = 5 } },
                    new Part
                    {
                        Shape = new Ellipse { RadiusX = 3, RadiusY = 1.7f },
                        At = new Float2(2.5f, 1.1f),
                        Yaw = 33,
                        Combine = Combine.Difference,
                    },
                },
            },
        };

        private static Flag Flag(Pins pins) => new Flag { Width = 1.7f, Columns = 13, Rows = 9, Cut = Cut.Swallowtail, Pins = pins };

        private float Z(float z) => IsMirrored ? 0 - z : z;

        private Float2 OnMap(float x, float z) => new Float2(x, Z(z));

        private Float3 Point(float x, float y, float z) => new Float3(x, y, Z(z));

        private void MakeShapes(NativeMesh mesh)
        {
            var ground = new ShapeOptions { Plane = ShapePlane.Xz, Pivot = new Float2(0.3f, 0.1f) };
            var solid = new ShapeOptions { Extrude = 0.7f, Tangents = true, Segments = 37 };
            foreach (IAnyShape shape in Outlines().Cast<IAnyShape>())
            {
                foreach (ShapeOptions options in new[] { null, ground, solid })
                {
                    mesh.SetShape(shape, options);
                    digest.AddMesh(mesh);
                }
            }
        }

        private IEnumerable<Cast> Casts()
        {
            using var walls = new Walls(convention, new[]
            {
                Wall.FromPolyline(new List<Float2> { OnMap(-3, -4), OnMap(-1, -5), OnMap(0.5f, -4.5f) }),
                Wall.FromPolygon(new List<Float2> { OnMap(-5, 0.5f), OnMap(-4, 0.5f), OnMap(-4, -1.5f) }),
                new Pillar { Center = OnMap(2, -2.5f), Radius = 0.6f },
            });
            using var cast = new Cast(convention);
            foreach (IShape shape in Outlines())
            {
                cast.Update(new Indicator { Shape = shape, At = Point(0.25f, 0.1f, -0.5f), Yaw = 58.3f, Above = 1.2f }, walls);
                yield return cast;
            }
        }

        private void DrawIndicators(NativeMesh mesh)
        {
            var heights = new float[17, 17];
            for (int i = 0; i < heights.Length; i++)
            {
                heights[IsMirrored ? 16 - i / 17 : i / 17, i % 17] = Scatter(i) / 4;
            }
            Diagonal diagonal = IsMirrored ? Diagonal.Main : Diagonal.Anti;
            using Ground hills = Ground.FromHeightfield(convention, heights, new(-12, 0, -10), new(1.5f, 1.25f), 4, diagonal);
            foreach (Cast cast in Casts())
            {
                cast.Draw(null, mesh);
                digest.AddMesh(mesh);
                cast.Draw(new Look { Border = 0.3f, Progress = FillProgress.Radial }, mesh, hills);
                digest.AddMesh(mesh);
            }
        }

        private void Query()
        {
            Target[] targets = Enumerable.Range(0, 101)
                .Select(i => new Target(Point(10 * Scatter(i), 2 * Scatter(i + 50), 10 * Scatter(i + 100)), i % 4 * 0.25f))
                .ToArray();
            var verdicts = new bool[targets.Length];
            foreach (Cast cast in Casts())
            {
                cast.Hits(targets, verdicts);
                Array.ForEach(verdicts, digest.AddVerdict);
                for (int i = 0; i + 1 < targets.Length; i++)
                {
                    Float3 safe = cast.NearestOutside(targets[i].Position, targets[i].Radius);
                    digest.Add(cast.Distance(targets[i].Position), safe.X, safe.Y, Z(safe.Z));
                    digest.AddVerdict(cast.HitsMoving(targets[i].Position, targets[i + 1].Position, targets[i].Radius));
                }
            }
        }

        private void Move(NativeMesh mesh)
        {
            mesh.SetFlag(Flag(Pins.Top));
            mesh.Sway(new Sway(), Flag(Pins.Top), 1.37);
            digest.AddMesh(mesh);

            using var waving = new WavingFlag(Flag(Pins.Left), new Wave());
            waving.GetMesh(mesh);
            waving.Pose(86400.77, new WaveInstance { Phase = 0.31f, Wind = 2.3f }, mesh);
            digest.AddMesh(mesh);

            var tween = new NumberTween { To = 77, Ease = Easing.InOutBack, Looping = Looping.Yoyo };
            digest.Add(tween.Value(1.37));
            using var deformed = new NativeMesh(convention);
            deformed.SetDeformed(mesh, new IDeformer[] { new Bend { Angle = tween }, new Noise() }, 0.37);
            digest.AddMesh(deformed);
        }

        private void Simulate(NativeMesh mesh)
        {
            var colliders = new[] { new ClothCollider { At = Point(1.1f, 0.4f, 0.1f), Radius = 0.23f } };
            using var template = new ClothTemplate(Flag(Pins.Left), new ClothSettings());
            using var cloth = new ClothInstance(convention, template, 3);
            for (int frame = 1; frame <= 60; frame++)
            {
                float moved = frame / 256f;
                cloth.MoveTo(Point(moved, 0, -moved), new Float4(0, Z(moved), 0, 1));
                cloth.Advance(1 / 64f, colliders, Point(7, 0, 2));
            }
            template.GetMesh(mesh);
            cloth.Write(mesh);
            digest.AddMesh(mesh);
        }

        private void Label(NativeMesh mesh)
        {
            foreach (IAnyShape shape in Outlines().Cast<IAnyShape>())
            {
                mesh.SetShape(shape, new ShapeOptions { Extrude = 0.7f });
                Array.ForEach(mesh.ApplyWireframe(new Wireframe()), old => digest.AddNumber(old));
                digest.AddMesh(mesh);
            }
        }
    }
}
