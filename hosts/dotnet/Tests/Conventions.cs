using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using Checks;

namespace Meshwright.Tests
{
    // What each engine documents, on shapes with no symmetry to hide a mistake.
    internal static class Conventions
    {
        // Its right angle is at the origin, with 3 m to the right and 1 m forward.
        private static Polygon Wedge => new Polygon { Rings = { new List<Float2> { new(0, 0), new(3, 0), new(0, 1) } } };

        private static Vector3[] Vectors(NativeMesh mesh, VertexChannel channel) => mesh.ToArray<Vector3>(channel);

        [Test]
        private static void AnUprightShapeFacesUnitysCameraWithItsTextureUnmirrored()
        {
            using var mesh = new NativeMesh(Convention.Unity);
            mesh.SetShape(Wedge, new ShapeOptions { Tangents = true });
            Vector3[] positions = Vectors(mesh, VertexChannel.Position), normals = Vectors(mesh, VertexChannel.Normal);
            Vector2[] uvs = mesh.ToArray<Vector2>(VertexChannel.Uv(0));
            Vector4[] tangents = mesh.ToArray<Vector4>(VertexChannel.Tangent);
            Near.Box(new(0, 0, 0), new(3, 1, 0), mesh.Info.Bounds);
            for (int i = 0; i < positions.Length; i++)
            {
                // The default camera looks along +Z, with +X to its right. (0, 0) is a texture's lower left.
                Near.Point(-Vector3.UnitZ, normals[i]);
                Near.Point(new(positions[i].X / 3, positions[i].Y, 0), new(uvs[i], 0));
                var tangent = new Vector3(tangents[i].X, tangents[i].Y, tangents[i].Z);
                Near.Point(Vector3.UnitX, tangent);
                Near.Point(Vector3.UnitY, Vector3.Cross(normals[i], tangent) * tangents[i].W);
            }
        }

        [Test]
        private static void EachConventionHasItsForwardWindingAndV()
        {
            foreach ((Convention convention, float forward, float front, float farV) in new[]
            {
                (Convention.Native, -1, 1, 0), (Convention.Unity, 1, 1, 1), (Convention.Godot, -1, -1, 0),
                (Convention.Three, -1, 1, 1), (Convention.Direct3d, 1, 1, 0),
            })
            {
                using var mesh = new NativeMesh(convention);
                mesh.SetShape(Wedge, new ShapeOptions { Plane = ShapePlane.Xz });
                Vector3[] positions = Vectors(mesh, VertexChannel.Position);
                Vector3[] corners = Array.ConvertAll(mesh.IndicesToArray(), index => positions[index]);
                int tip = Array.FindIndex(positions, position => position.Z != 0);
                Near.Point(new(0, 0, forward), positions[tip]);
                Check.Equal(farV, mesh.ToArray<Vector2>(VertexChannel.Uv(0))[tip].Y);
                Near.Point(new(0, 3 * front, 0), Vector3.Cross(corners[1] - corners[0], corners[2] - corners[0]));
                Near.Box(positions.Aggregate(Vector3.Min), positions.Aggregate(Vector3.Max), mesh.Info.Bounds, 0);
            }
        }

        [Test]
        private static void UnitysDataIsConvertedGoingInAndComesBackAsItWas()
        {
            Float3[] positions = { new(1, 2, 3), new(4, 5, 7), new(9, 1, 2) };
            Float4[] tangents = Enumerable.Repeat(new Float4(0.6f, 0, 0.8f, 1), 3).ToArray();
            Float2[] twoSets = { new(0.25f, 0.125f), new(0, 0), new(1, 1), new(5, 6), new(7, 8), new(9, 10) };
            using NativeMesh unity = new(Convention.Unity), native = new(Convention.Native);
            unity.Set(positions, new[] { 0, 1, 2, 2, 1, 0 }, new[] { 3, 0, 3 }, tangents: tangents, uvs: twoSets, colors: tangents);
            native.CopyFrom(unity);
            Check.Equal(new Float3(1, 2, -3), native.ToArray<Float3>(VertexChannel.Position)[0]);
            Check.Equal(new Float4(0.6f, 0, -0.8f, -1), native.ToArray<Float4>(VertexChannel.Tangent)[0]);
            Check.Equal(new Float2(0.25f, 0.875f), native.ToArray<Float2>(VertexChannel.Uv(0))[0]);
            Check.Same(new[] { 0, 2, 1, 2, 0, 1 }, native.IndicesToArray());

            Check.Same(positions, unity.ToArray<Float3>(VertexChannel.Position));
            Check.Same(tangents, unity.ToArray<Float4>(VertexChannel.Tangent));
            Check.Same(tangents, unity.ToArray<Float4>(VertexChannel.Color(0)));
            Check.Same(twoSets.Skip(3), unity.ToArray<Float2>(VertexChannel.Uv(1)));
            Check.Same(new[] { 0, 1, 2, 2, 1, 0 }, unity.IndicesToArray());
            Check.Same(new[] { 3, 0, 3 }, Enumerable.Range(0, 3).Select(index => unity.GetSubmesh(index).IndexCount));
        }

        [Test]
        private static void AnIndicatorPointsAlongUnitysForward()
        {
            using var cast = new Cast(Convention.Unity);
            using var mesh = new NativeMesh(Convention.Unity);
            // eulerAngles.y of 30 turns +Z toward +X.
            Vector3 at = new(5, 0, 7), forward = new(0.5f, 0, MathF.Sqrt(0.75f)), right = new(forward.Z, 0, -forward.X);
            var indicator = new Indicator { Shape = Wedge, At = at, Yaw = cast.YawOf(forward) };
            Check.Near(0, Math.IEEERemainder(indicator.Yaw + 30, 360), 1e-4);
            cast.Update(indicator);
            cast.Draw(null, mesh);
            Vector3[] corners = Vectors(mesh, VertexChannel.Position);
            foreach (Vector3 expected in new[] { at, at + 3 * right, at + forward })
            {
                Near.Point(expected, corners.OrderBy(corner => Vector3.Distance(corner, expected)).First());
            }
            Check.True(cast.Hits(at + 2 * right + 0.1f * forward) && !cast.Hits(at + 2 * right - 0.1f * forward));
            Near.Point(at + 2 * forward, cast.ClampAim(indicator, at + 9 * forward, 0, 2));
            var points = new Float3[50];
            Check.Equal(points.Length, cast.Sample(1, points));
            Check.True(points.All(point => cast.Hits(point)));
        }

        [Test]
        private static void UprightWallsAreNotMirrored()
        {
            var wall = Wall.FromPolyline(new List<Float2> { new(-1, 2), new(1, 2) });
            using var walls = new Walls(Convention.Unity, new[] { wall }, ShapePlane.Xy);
            using var cast = new Cast(Convention.Unity);
            var indicator = new Indicator { Shape = new Disc { Radius = 5 }, Plane = ShapePlane.Xy };
            cast.Update(indicator, walls);
            Check.True(!cast.Hits(new Float3(0, 3, 0)) && cast.Hits(new Float3(0, -3, 0)));
            indicator.Plane = ShapePlane.Xz;
            Check.Throws<MeshwrightException>(() => cast.Update(indicator, walls), "`plane`");
        }

        [Test]
        private static void AHeightfieldAndAMeshOfOneTerrainReceiveAlike()
        {
            // One cell, whose far right corner is raised. The main diagonal runs up to it, so height is 2 × min(u, v).
            float[,] heights = { { 0, 0 }, { 0, 1 } };
            using var terrain = new NativeMesh(Convention.Unity);
            terrain.Set(new Float3[] { new(10, 5, 20), new(14, 5, 20), new(10, 5, 28), new(14, 7, 28) }, new[] { 0, 2, 3, 0, 3, 1 });
            using Ground field = Ground.FromHeightfield(Convention.Unity, heights, new(10, 5, 20), new(4, 8), 2, Diagonal.Main);
            using Ground indexed = Ground.FromMesh(terrain);
            using var cast = new Cast(Convention.Unity);
            cast.Update(new Indicator { Shape = new Disc { Radius = 1.5f }, At = new Float3(12, 0, 25) });
            foreach (Ground ground in new[] { field, indexed })
            {
                cast.Draw(new Look { Lift = 0 }, terrain, ground);
                Near.Point(new(12, 0, 25), terrain.Info.Bounds.Center * new Vector3(1, 0, 1), 0.01f);
                foreach (Vector3 at in Vectors(terrain, VertexChannel.Position))
                {
                    Check.Near(5 + 2 * Math.Min((at.X - 10) / 4, (at.Z - 20) / 8), at.Y);
                }
            }
        }

        [Test]
        private static void TransformsAndDeformersUseTheCallersAxes()
        {
            using NativeMesh mesh = new(Convention.Unity), dented = new(Convention.Unity);
            mesh.SetShape(Wedge);
            // As Quaternion.Euler(0, 90, 0) does, it sends +X to −Z.
            mesh.Transform(new MeshTransform { Rotate = new Float3(0, 90, 0), Translate = new Float3(0, 0, 10) });
            Near.Box(new(0, 0, 7), new(0, 1, 10), mesh.Info.Bounds);
            Near.Point(-Vector3.UnitX, Vectors(mesh, VertexChannel.Normal)[0]);
            mesh.Transform(Vector3.UnitX, Vector3.UnitY, new Float3(1, 0, 1), new Float3(0, 0, 1));
            Near.Box(new(7, 0, 8), new(10, 1, 11), mesh.Info.Bounds);
            var dent = new Dent { At = new(7, 0, 8), Direction = new(0, 0, 1), Depth = 0.5f, Radius = 1 };
            dented.SetDeformed(mesh, new[] { dent }, 0);
            Near.Box(new(7, 0, 8.5f), new(10, 1, 11), dented.Info.Bounds);
        }

        [Test]
        private static void ClothFliesWithUnitysWindAndRotation()
        {
            using var template = new ClothTemplate(new Flag { Columns = 10, Rows = 6 }, new ClothSettings());
            using var cloth = new ClothInstance(Convention.Unity, template);
            using var mesh = new NativeMesh(Convention.Unity);
            template.GetMesh(mesh);
            // After Quaternion.Euler(0, 90, 0), the world's +X is the flag's +Z.
            cloth.Teleport(default, new Float4(0, MathF.Sqrt(0.5f), 0, MathF.Sqrt(0.5f)));
            cloth.Run(3, wind: new Float3(15, 0, 0));
            cloth.Write(mesh);
            Check.True(mesh.Info.Bounds.Max.Z > 1.2f && mesh.Info.Bounds.Min.Z > -0.1f);
            Check.True(template.GetBounds(Convention.Unity).Max.Z >= mesh.Info.Bounds.Max.Z);
        }
    }
}
