using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Checks;

namespace Meshwright.Tests
{
    internal static class Mistakes
    {
        private static void Refused(Status status, string saying, Action call) =>
            Check.Equal(status, Check.Throws<MeshwrightException>(call, saying).Status);

        private static ulong Hash(NativeMesh mesh)
        {
            var digest = new Digest();
            digest.AddMesh(mesh);
            return digest.Value;
        }

        [Test]
        private static void AFailureNamesItsCauseAndChangesNothing()
        {
            using NativeMesh mesh = new(Convention.Unity), other = new(Convention.Unity);
            mesh.SetShape(new Sector(), new ShapeOptions { Tangents = true });
            ulong before = Hash(mesh);
            var cycle = new Compound();
            cycle.Parts.Add(new Part { Shape = cycle });
            Float3[] three = { new(0, 0, 0), new(1, 0, 0), new(0, 1, 0) };
            int[] triangle = { 0, 1, 2 };

            Refused(Status.BadParameter, "`radius` must be at least 0, not -1", () => mesh.SetShape(new Disc { Radius = -1 }));
            Refused(Status.BadParameter, "`angle` must be a finite", () => mesh.SetShape(new Sector { Angle = float.NaN }));
            Refused(Status.BadParameter, "`columns` must not be negative", () => mesh.SetFlag(new Flag { Columns = -3 }));
            Refused(Status.BadParameter, "`cut` must be one of", () => mesh.SetFlag(new Flag { Cut = (Cut)7 }));
            Refused(Status.BadParameter, "`convention`", () => new Cast((Convention)(-1)).Dispose());
            Refused(Status.BadParameter, "`scale`", () => mesh.Transform(new MeshTransform { Scale = new Float3(1, float.NaN, 1) }));
            Refused(Status.BadParameter, "`direction`", () => mesh.SetDeformed(other, new[] { new Dent { Direction = default } }, 0));
            Refused(Status.BadParameter, "`index`", () => mesh.GetSubmesh(1));
            Refused(Status.BadParameter, "`channel`", () => mesh.SetChannel<Float2>(VertexChannel.Uv(2), mesh.ToArray<Float2>(VertexChannel.Uv(0))));
            Refused(Status.BadPointer, "`shape` is null", () => mesh.SetShape(null));
            Refused(Status.TooLarge, "holds itself", () => mesh.SetShape(cycle));
            Refused(Status.TooLarge, "limit", () => mesh.SetShape(new GridShape { Columns = 1 << 20, Rows = 1 << 20 }));
            Refused(Status.BadData, "uses vertex 3", () => mesh.Set(three, new[] { 0, 1, 3 }));
            Refused(Status.BadData, "whole triangles", () => mesh.Set(three, new[] { 0, 1 }));
            Refused(Status.BadData, "add up to the 3 indices", () => mesh.Set(three, triangle, new[] { 3, 3 }));
            Refused(Status.BadData, "where 6 are needed", () => mesh.Set(three, triangle, uvs: new Float2[4]));
            Refused(Status.BadData, "no UV set 1", () => mesh.ToArray<Float2>(VertexChannel.Uv(1)));
            Refused(Status.ShortBuffer, "`indices`", () => mesh.PackIndices<int>(triangle));
            Refused(Status.Busy, "passed twice", () => mesh.Merge(mesh));
            Check.Throws<ArgumentNullException>(() => mesh.CopyFrom(null));
            Check.Equal(before, Hash(mesh));
        }

        [Test]
        private static void AnArrayOfTheWrongTypeIsRefused()
        {
            using var mesh = new NativeMesh(Convention.Unity);
            mesh.SetShape(new Disc());
            Check.Throws<MeshwrightException>(() => mesh.ToArray<Float2>(VertexChannel.Position), "12 bytes");
            Check.Throws<MeshwrightException>(() => mesh.ToArray<Float4>(VertexChannel.Position), "12 bytes");
        }

        [Test]
        private static void ADisposedObjectThrows()
        {
            var mesh = new NativeMesh(Convention.Unity);
            mesh.Dispose();
            mesh.Dispose();
            Check.Throws<ObjectDisposedException>(mesh.Clear);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void Forget(int count) => GC.KeepAlive(Enumerable.Range(0, count).Select(_ => new Cast(Convention.Unity)).ToList());

        [Test]
        private static void ObjectsAreFreedByDisposeOrByTheFinalizer()
        {
            int Settled()
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
                return Library.LiveObjects;
            }

            int before = Settled();
            using (new NativeMesh(Convention.Unity))
            {
                Check.Equal(before + 1, Library.LiveObjects);
            }
            Check.Equal(before, Library.LiveObjects);
            // On a thread that then ends, since Mono takes any stale word on a stack for a reference.
            var thread = new System.Threading.Thread(() => Forget(100));
            thread.Start();
            thread.Join();
            Check.True(Settled() < before + 10);
        }

        [Test]
        private static void ThreadsWithTheirOwnObjectsAgreeAndKeepTheirOwnErrors()
        {
            using var walls = new Walls(Convention.Unity, new Wall[] { new Pillar { Center = new Float2(1, 2) } });
            ulong Work(int number)
            {
                using var cast = new Cast(Convention.Unity);
                using var mesh = new NativeMesh(Convention.Unity);
                for (int frame = 0; frame < 200; frame++)
                {
                    cast.Update(new Indicator { Shape = new Sector { Radius = 5 + number }, Yaw = frame }, walls);
                    cast.Draw(null, mesh);
                    Refused(Status.BadParameter, $"not {-1 - number}", () => mesh.SetShape(new Disc { Radius = -1 - number }));
                }
                return Hash(mesh);
            }

            IEnumerable<int> numbers = Enumerable.Range(0, 4);
            Task<ulong>[] tasks = numbers.Select(it => Task.Factory.StartNew(() => Work(it), TaskCreationOptions.LongRunning)).ToArray();
            Check.Same(Task.WhenAll(tasks).Result, numbers.Select(Work));
        }
    }
}
