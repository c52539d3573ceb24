using System;
using System.Collections.Generic;
using System.Linq;
using Checks;
using UnityDouble;
using UnityEngine;
using UnityEngine.Rendering;
using static Meshwright.Tests.Sandbox;

namespace Meshwright.Tests
{
    internal static class IndicatorTests
    {
        private static SkillIndicator Of(IShape shape, Component parent = null)
        {
            var indicator = Add<SkillIndicator>(parent);
            indicator.Area.Shape = shape;
            return indicator;
        }

        private static Vector3[][] InWorld(SkillIndicator indicator) =>
            Triangles(indicator.Mesh).Select(corners => Array.ConvertAll(corners, indicator.transform.TransformPoint))
                .ToArray();

        private static Terrain AddTerrain(Component parent, Vector3 at, float[,] heights)
        {
            var terrain = Add<Terrain>(parent);
            terrain.transform.localPosition = at;
            terrain.terrainData = new TerrainData { size = new Vector3(8, 10, 12) };
            terrain.terrainData.SetHeights(0, 0, heights);
            return terrain;
        }

        [Test]
        private static void ItPointsForwardAndHitsWhatItShowsUnderAnyParent() => Play(() =>
        {
            foreach (var (scale,
                pitch) in new[] { (Vector3.one, 0f), (new Vector3(2, 0.5f, 3), 25f), (new Vector3(-1, 1, 1), 0f) })
            {
                var parent = new GameObject("Hero").transform;
                (parent.localPosition, parent.localRotation, parent.localScale) =
                    (new Vector3(100, 2, -40), Quaternion.Euler(pitch, 70, 0), scale);
                var corners = new List<Float2> { new Float2(0, 0), new Float2(2, 0), new Float2(0, 10) };
                var indicator = Of(new Polygon { Rings = { corners } }, parent);
                var (ahead, right) = (Quaternion.Euler(0, 70, 0) * Vector3.forward,
                    Quaternion.Euler(0, 70, 0) * Vector3.right);
                Check.True(indicator.Hits(parent.position + 9 * ahead + 0.1f * right) &&
                    !indicator.Hits(parent.position + 1 * ahead - 0.1f * right));
                var drawn = InWorld(indicator);
                // Unity swaps the fronts of a mirrored object.
                Near(10 * Math.Sign(scale.x) * Vector3.up,
                    drawn.Aggregate(Vector3.zero, (sum, triangle) => sum + Front(triangle)), 1e-2f);
                Near(parent.position + 10 * ahead,
                    drawn.SelectMany(each => each).OrderBy(at => Vector3.Dot(at, ahead)).Last(), 1e-3f);
                Check.True(drawn.All(each => indicator.Hits((each[0] + each[1] + each[2]) / 3, 1e-3f)));
                Check.True(Holds(indicator.Mesh.bounds, indicator.Mesh.vertices));
                Check.Equal((0f, 0f), (indicator.Area.At.X, indicator.Area.Yaw), "what is saved");
            }
        });

        [Test]
        private static void UprightItPointsAlongUp() => Play(() =>
        {
            var indicator = Of(new Lane { Length = 4, Width = 0.2f });
            (indicator.Area.Plane, indicator.transform.localRotation) = (ShapePlane.Xy, Quaternion.Euler(0, 0, 60));
            var tip = 3.9f * new Vector3(-MathF.Sqrt(0.75f), 0.5f, 0);
            Check.True(indicator.Hits(tip) && !indicator.Hits(new Vector3(-tip.x, tip.y, 0)));
            Near(new Vector3(0, 4, 0), new Vector3(0, indicator.Mesh.bounds.max.y, 0));
            Check.True(InWorld(indicator).All(each => Front(each).z < 0));
        });

        [Test]
        private static void ItLiesOnTerrainTilesAsUnityCutsThem() => Play(() =>
        {
            var (ground, indicator) = (Add<IndicatorGround>(), Of(new Rectangle { Width = 10, Height = 8 }));
            var heights = new[,] { { 0.1f, 0.4f, 0.1f }, { 0.3f, 0f, 0.3f }, { 0.2f, 0.9f, 0.2f } };
            var first = AddTerrain(ground, new Vector3(-8, 1, 3), heights);
            AddTerrain(ground, new Vector3(0, 1, 3), heights);
            (indicator.Ground, indicator.Look.Lift, indicator.transform.localPosition) =
                (ground, 0, new Vector3(0.5f, 0, 9));
            float Height(Vector3 at)
            {
                var (x, z) = ((at.x + 8) % 8 / 4, (at.z - 3) / 6);
                var (u, v) = (x % 1, z % 1);
                float Corner(int right, int ahead) => heights[(int)z + ahead, (int)x + right];
                var between = u > v ? Corner(1, 0) : Corner(0, 1);
                return 1 + 10 * (Corner(0, 0) + (between - Corner(0, 0)) * Math.Max(u,
                    v) + (Corner(1, 1) - between) * Math.Min(u, v));
            }

            var drawn = InWorld(indicator);
            Check.Near(80, drawn.Sum(each => Front(each).y), 1e-2);
            foreach (var middle in drawn.Select(each => (each[0] + each[1] + each[2]) / 3))
            {
                Check.Near(Height(middle), middle.y, 1e-3);
            }

            first.terrainData.SetHeights(0, 0, new float[3, 3]);
            Engine.Frame();
            Check.True(InWorld(indicator).SelectMany(each => each).Where(at => at.x < -0.1f)
                .All(at => at.y == 1), "sculpting is seen");
        });

        [Test]
        private static void ItLiesOnMeshesAndFollowsThem() => Play(() =>
        {
            var (ground, indicator) = (Add<IndicatorGround>(), Of(new Rectangle { Width = 2, Height = 2 }));
            var floor = Add<ProceduralShape>(ground);
            (floor.Shape, floor.Options.Plane) = (new Rectangle { Width = 10, Height = 10 }, ShapePlane.Xz);
            (floor.transform.localRotation, floor.transform.localScale) = (Quaternion.Euler(-45, 0, 0),
                new Vector3(-1, 1, 1));
            indicator.transform.SetParent(ground.transform, false);
            indicator.Ground = ground;
            foreach (var height in new[] { 0f, 3f })
            {
                floor.transform.localPosition = new Vector3(0, height, 0);
                Engine.Frame();
                Check.Near(4, InWorld(indicator).Sum(each => Front(each).y), 1e-3);
                Check.True(InWorld(indicator).SelectMany(each => each)
                    .All(at => Math.Abs(at.y - (height + at.z + 0.02f)) < 1e-4f));
            }
        });

        [Test]
        private static void GroundThatAPlayerCouldNotReadIsRefusedInEditMode() => Author(() =>
        {
            var ground = GameObject.CreatePrimitive(PrimitiveType.Cube).AddComponent<IndicatorGround>();
            Shown(ground).UploadMeshData(true);
            Add<SkillIndicator>().Ground = ground;
            Engine.Frame();
            Logged("enable Read/Write");
            Logged("warning: SkillIndicator");
        });

        [Test]
        private static void CollidersAndLinesCastShadows() => Play(() =>
        {
            var (walls, indicator) = (Add<IndicatorWalls>(), Of(new Disc { Radius = 20 }));
            indicator.Walls = walls;
            var (box, ball, log) = (Add<BoxCollider>(walls), Add<SphereCollider>(walls), Add<CapsuleCollider>(walls));
            // Ahead, 4 wide at z = 4. To the right, a radius of 3 at x = 5. Behind, lying along X from −2 to 2.
            (box.transform.localPosition, box.transform.localRotation, box.transform.localScale) =
                (new Vector3(0, 0, 5), Quaternion.Euler(0, 90, 0), new Vector3(2, 1, 4));
            (ball.transform.localPosition, ball.transform.localScale) = (new Vector3(5, 0, 0), new Vector3(1, 6, 1));
            (log.center, log.direction, log.height) = (new Vector3(0, 0, -5), 0, 5);
            walls.Lines.Add(new IndicatorWalls.Line { Points = { new Vector3(-5, 0, 0), new Vector3(-5, 0, 2) } });
            Add<MeshCollider>(walls).isTrigger = true;
            bool Hit(float x, float z) => indicator.Hits(new Vector3(x, 0, z));
            Check.True(Hit(0, 3.9f) && !Hit(0, 4.1f) && !Hit(-4.9f, 10) && Hit(-5.1f, 10), "box");
            Check.True(Hit(1.9f, 0) && !Hit(10, 7.4f) && Hit(10, 7.6f), "sphere");
            Check.True(Hit(0, -4.4f) && !Hit(0, -4.6f) && !Hit(-5, -10) && Hit(-5.4f, -10), "capsule");
            Check.True(!Hit(-10, 1) && Hit(-10, -1), "line");

            box.transform.localRotation = Quaternion.Euler(90, 0, 0);
            Engine.Frame();
            Check.True(Hit(0, 4.4f) && !Hit(0, 4.6f), "a door that turns");
            (walls.Frozen, box.enabled) = (true, false);
            Engine.Frame();
            Check.True(!Hit(0, 10));
            walls.Rebuild();
            Check.True(Hit(0, 10));
        });

        [Test]
        private static void WallsThatCannotBeUsedStopTheQueries() => Play(() =>
        {
            var indicator = Add<SkillIndicator>();
            Add<MeshCollider>(indicator.Walls = Add<IndicatorWalls>());
            Check.Throws<InvalidOperationException>(() => indicator.Hits(Vector3.zero), "no box, sphere or capsule");
            Logged("error: IndicatorWalls");
            Logged("error: SkillIndicator");
        });

        [Test]
        private static void AllOfItIsDrawnWithOneMaterialOrTwo() => Play(() =>
        {
            var (ground, indicator) = (Add<IndicatorGround>(), Of(new Rectangle { Width = 4, Height = 4 }));
            AddTerrain(ground, new Vector3(-8, 0, -6), new float[3, 3]);
            AddTerrain(ground, new Vector3(0, 0, -6), new float[3, 3]);
            (indicator.Ground, indicator.Look.Border) = (ground, 0.5f);
            Check.Equal(1, indicator.Mesh.subMeshCount);
            Check.Near(16, Area(indicator.Mesh), 1e-3);
            indicator.GetComponent<Renderer>().sharedMaterials =
                new[] { Engine.StockMaterial(), Engine.StockMaterial() };
            Check.Near(9, Area(indicator.Mesh, 0), 1e-3);
            Check.Near(7, Area(indicator.Mesh, 1), 1e-3);
        });

        [Test]
        private static void TheShaderGetsItsChannelsAndProgress() => Play(() =>
        {
            var indicator = Of(new Disc { Radius = 2 });
            indicator.Shading.DashSpacing = 1;
            var (mesh, version) = (indicator.Mesh, indicator.Version);
            (indicator.Progress, indicator.Shading.Color) = (0.25f, new Color(1, 0.5f, 0, 1));
            Engine.Frame();
            Check.Equal((version, 0.25f), (indicator.Version, Block(indicator).GetFloat("_MwProgress")));
            Near(new Vector3(1, 0.214f, 0), Block(indicator).GetVectorArray("_MwIndicator")[0], 1e-3f);
            Check.True(mesh.HasVertexAttribute(VertexAttribute.TexCoord2));
            foreach (var (at, channels) in mesh.vertices.Zip(mesh.Stored<Vector2>(VertexAttribute.TexCoord1),
                ValueTuple.Create))
            {
                Near(new Vector3(at.magnitude / 2, 2 - at.magnitude, 0),
                    new Vector3(channels.x, Math.Abs(channels.y - 0.5f), 0), 0.01f);
            }
        });

        [Test]
        private static void AimingMakesNoGarbage() => Play(() =>
        {
            var (indicator, frames) = (Of(new Sector { Radius = 5, Angle = 80 }), 0);
            (indicator.Ground, indicator.Walls) = (Add<IndicatorGround>(), Add<IndicatorWalls>());
            AddTerrain(indicator.Ground, new Vector3(-8, 0, -6), new float[9, 9]);
            AddTerrain(indicator.Ground, new Vector3(0, 0, -6), new float[9, 9]);
            Add<BoxCollider>(indicator.Walls).center = new Vector3(0, 0, 2);
            void Aim()
            {
                indicator.transform.localRotation = Quaternion.Euler(10, 45 * frames++, 0);
                Engine.Frame();
                indicator.Hits(Vector3.one, 0.5f);
            }

            while (frames < 8)
            {
                Aim();
            }

            Check.NoGarbage(Aim);
        });
    }
}
