using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using Checks;

namespace Meshwright.Tests
{
    // What a game does on each frame.
    internal static class Frames
    {
        private static readonly VertexChannel[] Layout = { VertexChannel.Position, VertexChannel.Normal, VertexChannel.Uv(0) };

        [Test]
        private static void AFrameMakesNoGarbage()
        {
            using NativeMesh mesh = new(Convention.Unity), flying = new(Convention.Unity);
            using var cast = new Cast(Convention.Unity);
            using var walls = new Walls(Convention.Unity, new Wall[] { new Pillar { Center = new Float2(0, 2) } });
            using Ground ground = Ground.FromHeightfield(Convention.Unity, new float[9, 9], new(-8, 0, -8), new(2, 2), 1, Diagonal.Main);
            var (sector, flag, sway, shading) = (new Sector { Radius = 5 }, new Flag { Columns = 8, Rows = 4 }, new Sway(), new IndicatorShading());
            using var waving = new WavingFlag(flag, new Wave());
            using var template = new ClothTemplate(flag, new ClothSettings());
            using var cloth = new ClothInstance(Convention.Unity, template);
            var (indicator, bend) = (new Indicator { Shape = sector }, new Bend());
            var (stack, colliders) = (new List<IDeformer> { bend }, new[] { new ClothCollider() });
            var polygon = new Polygon { Rings = { new List<Float2> { new(0, 0), new(3, 0), new(0, 1) } } };
            var (bytes, indices, targets, verdicts, vectors) = (new byte[1 << 16], new ushort[1 << 12], new Target[9], new bool[9], new Float4[16]);
            var (positions, normals, uvs) = (new Float3[99], new Float3[99], new Float2[99]);
            flying.SetFlag(flag);
            Check.NoGarbage(() =>
            {
                sector.Angle += 1;
                bend.Angle = sector.Angle;
                mesh.SetShape(polygon);
                mesh.PackShape(sector, null, positions, normals, uvs, indices);
                mesh.Transform(Vector3.UnitX, Vector3.UnitY, Vector3.UnitZ);
                mesh.PackVertices<byte>(Layout, bytes);
                mesh.PackIndices<ushort>(indices);
                Check.True(mesh.Info.IndexCount == mesh.GetSubmesh(0).IndexCount && mesh.Has(VertexChannel.Normal));

                indicator.Yaw = cast.YawOf(Vector3.One);
                cast.Update(indicator, walls);
                cast.Draw(null, mesh, ground, shading);
                cast.Hits(targets, verdicts);
                Check.True(cast.Hits(default) && cast.Distance(cast.NearestOutside(default)) >= 0);
                shading.GetUniforms(1, vectors);

                flying.Sway(sway, flag, 1);
                waving.Pose(1, null, flying);
                cloth.MoveTo(Vector3.One, Vector4.UnitW);
                cloth.Advance(0.02f, colliders, new Float3(1, 0, 0));
                cloth.Write(flying);
                mesh.SetDeformed(flying, stack, 0);
            });
        }

        [Test]
        private static void OneCallPacksAShapeAsSeveralDo()
        {
            using var mesh = new NativeMesh(Convention.Unity);
            var (positions, normals, uvs, indices) = (new Float3[99], new Float3[99], new Float2[99], new int[99]);
            MeshCounts info = mesh.PackShape(new Arc(), new ShapeOptions { Segments = 9 }, positions, normals, uvs, indices);
            Check.Equal((20, 54), (info.VertexCount, info.IndexCount));
            var interleaved = new (Float3, Float3, Float2)[info.VertexCount];
            mesh.PackVertices(Layout, interleaved.AsSpan());
            Check.Same(interleaved, Enumerable.Range(0, info.VertexCount).Select(i => (positions[i], normals[i], uvs[i])));
            Check.Same(mesh.IndicesToArray(), indices.Take(info.IndexCount));

            info = mesh.PackShape(new Rectangle(), new ShapeOptions { Uv = UvMode.None }, positions, normals, (Float2[])null, indices);
            Check.Equal((4, 6), (info.VertexCount, info.IndexCount));
            void Refused<T>(IAnyShape shape, T[] first, T[] second, string saying) where T : unmanaged =>
                Check.Throws<MeshwrightException>(() => mesh.PackShape(shape, null, first, second, uvs, indices), saying);
            Refused(new Sphere(), positions, normals, "room");
            Refused(new Rectangle(), positions, Array.Empty<Float3>(), "`normals` has room for 0");
            Refused(new Rectangle(), positions, positions, "three arrays");
            Refused(new Rectangle(), new Float4[4], new Float4[4], "three floats");
        }

        [Test]
        private static void IndicesWidenPastTheLastThatSixteenBitsMayHold()
        {
            using var mesh = new NativeMesh(Convention.Unity);
            mesh.SetShape(new GridShape { Columns = 254, Rows = 256 });
            Check.Equal((65535, 2), (mesh.Info.VertexCount, mesh.Info.IndexSize));
            var narrow = new ushort[2 * mesh.Info.IndexCount];
            mesh.PackIndices<ushort>(narrow);
            Check.Equal(65534, narrow.Max());
            mesh.SetShape(new GridShape { Columns = 255, Rows = 255 });
            Check.Equal((65536, 4), (mesh.Info.VertexCount, mesh.Info.IndexSize));
            Check.Throws<MeshwrightException>(() => mesh.PackIndices<ushort>(narrow), "too narrow");
        }

        [Test]
        private static void AShapeOfNoAreaIsAnEmptyMeshThatStillPacks()
        {
            using var mesh = new NativeMesh(Convention.Unity);
            mesh.SetShape(new Sector { Angle = 0 });
            mesh.PackVertices(Layout, Span<byte>.Empty);
            mesh.PackIndices(Span<ushort>.Empty);
            Check.Equal((0, 1, default(Box3)), (mesh.Info.VertexCount, mesh.Info.SubmeshCount, mesh.Info.Bounds));
            Check.Equal(default, mesh.GetSubmesh(0));
        }

        [Test]
        private static void SubmeshesHaveTheirOwnRangesAndBounds()
        {
            using NativeMesh mesh = new(Convention.Unity), second = new(Convention.Unity);
            mesh.SetShape(new Rectangle { Width = 2, Height = 2 });
            second.SetShape(new Lane { Length = 5, Width = 1 }, new ShapeOptions { Plane = ShapePlane.Xz });
            mesh.Merge(second);
            Submesh lane = mesh.GetSubmesh(1);
            Check.Equal((6, 6, 4, 4), (lane.FirstIndex, lane.IndexCount, lane.FirstVertex, lane.VertexCount));
            Near.Box(new(-0.5f, 0, 0), new(0.5f, 0, 5), lane.Bounds);
        }

        [Test]
        private static void ManyTargetsGetTheVerdictsThatEachWouldAlone()
        {
            using var cast = new Cast(Convention.Unity);
            cast.Update(new Indicator { Shape = new Sector { Radius = 10 }, Yaw = 20 });
            var random = new Random(1);
            float Coordinate() => 24 * (float)random.NextDouble() - 12;
            Target[] targets = Enumerable.Range(0, 2500).Select(_ => new Target(new(Coordinate(), 0, Coordinate()), 0.3f)).ToArray();
            var verdicts = new bool[targets.Length];
            cast.Hits(targets, verdicts);
            Check.Same(targets.Select(target => cast.Hits(target.Position, target.Radius)), verdicts);
            Check.True(verdicts.Count(hit => hit) > 300);
            Check.Near(25 * Math.PI, cast.Area, 1e-4);
        }

        [Test]
        private static void UniformsFillWhatTheShadersDeclare()
        {
            var (flag, uniforms) = (new Flag { Width = 3 }, new Float4[16]);
            using var waving = new WavingFlag(flag, new Wave());
            Check.Equal(13, waving.GetUniforms(0, uniforms));
            Check.Equal(3, uniforms[0].X);
            Check.Equal(2, new Sway().GetUniforms(flag, 0, uniforms));
            Check.Equal(6, new IndicatorShading().GetUniforms(0, uniforms));
            Check.Equal(4, new WireShading().GetUniforms(uniforms));
            Check.Throws<MeshwrightException>(() => waving.GetUniforms(0, new Float4[12]), "`uniforms`");
        }
    }
}
