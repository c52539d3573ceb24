using System;
using System.Diagnostics;
using System.Linq;
using Checks;

namespace Meshwright.Bench
{
    // Prints each race as JSON, for bench/src/cases/hosted.rs.
    internal static class Program
    {
        private static void Main() => Console.WriteLine($"[{RebuildSector(false)},\n{RebuildSector(true)},\n{WaveFlag()}]");

        private static string RebuildSector(bool tuned)
        {
            const int Segments = 64;
            using var mesh = new NativeMesh(Convention.Unity);
            var (sector, options, peer) = (new Sector(), new ShapeOptions { Segments = Segments }, new SectorLoops(Segments));
            var (positions, normals, uvs) = (new Float3[Segments + 2], new Float3[Segments + 2], new Float2[Segments + 2]);
            var indices = new ushort[3 * Segments];
            Action<float, float> loop = tuned ? peer.Tuned : peer.Plain;
            void Ours(int call)
            {
                sector.Radius = Radius(call);
                sector.Angle = Angle(call);
                mesh.PackShape(sector, options, positions, normals, uvs, indices);
            }

            void Peer(int call) => loop(Radius(call), Angle(call));
            Ours(33);
            Peer(33);
            for (int corner = 0; corner < indices.Length; corner++)
            {
                var (ours, theirs) = (indices[corner], peer.Indices[corner]);
                float uvGap = Math.Abs(uvs[ours].X - peer.Uvs[theirs].X) + Math.Abs(uvs[ours].Y - peer.Uvs[theirs].Y);
                Check.Near(0, Gap(positions[ours], peer.Positions[theirs]) + Gap(normals[ours], peer.Normals[theirs]) + uvGap, 1e-4);
            }
            return Race($"a sector of {Segments} segments, against {(tuned ? "MathF" : "Math, as in Mathf")}", Ours, Peer);
        }

        // Masks, as a division would be a noticeable part of what is timed.
        private static int Radius(int call) => 5 + (call & 7);

        private static int Angle(int call) => 60 + (call * 3 & 63) + (call & 32);

        private static string WaveFlag()
        {
            const int Side = 32;
            using var waving = new WavingFlag(new Flag { Columns = Side - 1, Rows = Side - 1 }, new Wave());
            using var mesh = new NativeMesh(Convention.Unity);
            waving.GetMesh(mesh);
            var (instance, peer) = (new WaveInstance(), new PlainWave(waving, mesh));
            var moved = new (Float3 Position, Float3 Normal)[Side * Side];
            var moving = new[] { VertexChannel.Position, VertexChannel.Normal };
            void Ours(int call)
            {
                instance.Wind = 4 + call % 7;
                waving.Pose(call % 97 * 0.02, instance, mesh);
                mesh.PackVertices(moving, moved.AsSpan());
            }

            void Peer(int call) => peer.Pose(call % 97 * 0.02f, 4 + call % 7);
            Ours(33);
            Peer(33);
            Check.Near(0, moved.Zip(peer.Positions, (ours, theirs) => Gap(ours.Position, theirs)).Max(), 1e-5);
            Check.Near(0, moved.Zip(peer.Normals, (ours, theirs) => Gap(ours.Normal, theirs)).Average(), 0.03);
            return Race($"a waving flag of {Side} by {Side} vertices", Ours, Peer);
        }

        private static float Gap(Float3 first, Float3 second) => System.Numerics.Vector3.Distance(first, second);

        // Short rounds alternate between the sides, so both meet the same disturbances, and the best round counts.
        private static string Race(string input, Action<int> ours, Action<int> peer)
        {
            Check.NoGarbage(() => ours(1));
            var (oursBest, peerBest, oursCalls, peerCalls) = (double.MaxValue, double.MaxValue, CallsInRound(ours), CallsInRound(peer));
            for (var clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < 2;)
            {
                oursBest = Math.Min(oursBest, Time(ours, oursCalls));
                peerBest = Math.Min(peerBest, Time(peer, peerCalls));
            }
            return FormattableString.Invariant($"{{\"input\": \"{input}\", \"ours\": {oursBest}, \"peer\": {peerBest} }}");
        }

        // Enough to dwarf the clock's own cost, and few enough to fit between interruptions.
        private static int CallsInRound(Action<int> work) =>
            (int)Math.Ceiling(3e-4 / Enumerable.Range(0, 20).Min(_ => Time(work, 8)));

        private static double Time(Action<int> work, int calls)
        {
            long start = Stopwatch.GetTimestamp();
            for (int call = 0; call < calls; call++)
            {
                work(call);
            }
            return (Stopwatch.GetTimestamp() - start) / (double)Stopwatch.Frequency / calls;
        }
    }
}
