using System;
using System.Runtime.CompilerServices;

namespace Meshwright.Bench
{
    // Managed loops for a sector of up to half a turn, into reused arrays.
    internal sealed class SectorLoops
    {
        public readonly Float3[] Positions, Normals;
        public readonly Float2[] Uvs;
        public readonly ushort[] Indices;

        public SectorLoops(int segments)
        {
            (Positions, Normals, Uvs) = (new Float3[segments + 2], new Float3[segments + 2], new Float2[segments + 2]);
            Indices = new ushort[3 * segments];
        }

        // As Unity code is written: with Mathf, which calls Math in double precision.
        public void Plain(float radius, float degrees)
        {
            int segments = Positions.Length - 2;
            float half = degrees * (MathF.PI / 360), step = 2 * half / segments, perWidth = 0.5f / (float)Math.Sin(half);
            Set(0, 0, 0, 0.5f, 0);
            for (int i = 0; i <= segments; i++)
            {
                float angle = half - i * step, sin = (float)Math.Sin(angle), cos = (float)Math.Cos(angle);
                Set(i + 1, radius * sin, radius * cos, 0.5f + sin * perWidth, cos);
            }
            Connect(segments);
        }

        // The same with MathF, whose sine is several times faster on Mono.
        public void Tuned(float radius, float degrees)
        {
            int segments = Positions.Length - 2;
            float half = degrees * (MathF.PI / 360), step = 2 * half / segments, perWidth = 0.5f / MathF.Sin(half);
            Set(0, 0, 0, 0.5f, 0);
            for (int i = 0; i <= segments; i++)
            {
                float angle = half - i * step, sin = MathF.Sin(angle), cos = MathF.Cos(angle);
                Set(i + 1, radius * sin, radius * cos, 0.5f + sin * perWidth, cos);
            }
            Connect(segments);
        }

        private void Connect(int segments)
        {
            for (int i = 0; i < segments; i++)
            {
                Indices[3 * i] = 0;
                Indices[3 * i + 1] = (ushort)(i + 2);
                Indices[3 * i + 2] = (ushort)(i + 1);
            }
        }

        // Field by field, which Mono compiles far better than constructors.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Set(int vertex, float x, float y, float u, float v)
        {
            ref Float3 position = ref Positions[vertex], normal = ref Normals[vertex];
            ref Float2 uv = ref Uvs[vertex];
            position.X = x;
            position.Y = y;
            position.Z = normal.X = normal.Y = 0;
            normal.Z = -1;
            uv.X = u;
            uv.Y = v;
        }
    }
}
