using System;

namespace Meshwright.Bench
{
    // The same wave for a flag on a pole, one vertex at a time, with normals recomputed from the triangles.
    internal sealed class PlainWave
    {
        private const float Tau = 2 * MathF.PI;

        public readonly Float3[] Positions, Normals;
        private readonly Float3[] rest;
        private readonly int[] indices;
        private readonly Float4[] uniforms = new Float4[16];

        public PlainWave(WavingFlag waving, NativeMesh mesh)
        {
            waving.GetUniforms(0, uniforms);
            (rest, indices) = (mesh.ToArray<Float3>(VertexChannel.Position), mesh.IndicesToArray());
            (Positions, Normals) = (new Float3[rest.Length], new Float3[rest.Length]);
        }

        public void Pose(float time, float windSpeed)
        {
            Float4 wave = uniforms[1], ripple = uniforms[2], air = uniforms[3];
            float height = uniforms[0].Y, length = air.X, turn = time * uniforms[4].Y % 1;
            float wind = windSpeed * (1 + air.Z * MathF.Sin(Tau * turn)) / air.Y;
            float lift = wind * wind / (1 + wind * wind), stir = wind / MathF.Sqrt(0.25f + wind * wind);
            float droop = 0.96f - 0.82f * lift, strength = stir * (0.35f + 0.65f * lift), level = MathF.Sqrt(1 - droop * droop);
            float waveSize = strength * wave.W / (Tau * wave.X * length), rippleSize = strength * ripple.W / (Tau * ripple.X * length);
            float foldSize = MathF.Min(0.175f * MathF.Sqrt(droop) * (0.55f + 0.45f * droop), 0.19f - waveSize - rippleSize);
            float waveShift = wave.Z * turn % 1, rippleShift = ripple.Z * turn % 1 + 0.3f, foldShift = 0.25f * stir * MathF.Cos(Tau * turn);
            float bob = 0.055f * wave.W * strength / MathF.Max(droop, 0.2f), bobRate = bob / (waveSize + rippleSize);
            float steady = MathF.Pow(strength * wave.W / length, 2) / 11, harmonic = 0.3f * Tau * wave.X * waveSize * waveSize;
            for (int i = 0; i < rest.Length; i++)
            {
                float a = rest[i].X, b = height - rest[i].Y;
                float phase = Tau * (wave.X * a + wave.Y * b - waveShift), sin = MathF.Sin(phase);
                float swell = waveSize * sin + rippleSize * MathF.Sin(Tau * (ripple.X * a + ripple.Y * b - rippleShift)) * a / length;
                float fold = foldSize * MathF.Sin(Tau * (2.5f * a / (a + 0.5f * b + 1e-18f) - foldShift));
                float scale = 1 / MathF.Sqrt(1 + droop * 2 * a * b / (a * a + b * b + 1e-36f));
                float kept = 1 - a * (a * steady + harmonic * sin * MathF.Cos(phase));
                ref Float3 position = ref Positions[i];
                position.X = kept * scale * level * a;
                position.Y = rest[i].Y - kept * (1 - bob + bobRate * swell) * (scale * (a * droop + b) - b);
                position.Z = -a * (swell + fold);
            }
            RecomputeNormals();
        }

        private void RecomputeNormals()
        {
            Array.Clear(Normals, 0, Normals.Length);
            for (int i = 0; i < indices.Length; i += 3)
            {
                ref Float3 a = ref Positions[indices[i]], b = ref Positions[indices[i + 1]], c = ref Positions[indices[i + 2]];
                float ux = b.X - a.X, uy = b.Y - a.Y, uz = b.Z - a.Z, vx = c.X - a.X, vy = c.Y - a.Y, vz = c.Z - a.Z;
                float x = uy * vz - uz * vy, y = uz * vx - ux * vz, z = ux * vy - uy * vx;
                for (int corner = i; corner < i + 3; corner++)
                {
                    ref Float3 normal = ref Normals[indices[corner]];
                    normal.X += x;
                    normal.Y += y;
                    normal.Z += z;
                }
            }
            for (int i = 0; i < Normals.Length; i++)
            {
                ref Float3 normal = ref Normals[i];
                float scale = 1 / MathF.Sqrt(normal.X * normal.X + normal.Y * normal.Y + normal.Z * normal.Z);
                normal.X *= scale;
                normal.Y *= scale;
                normal.Z *= scale;
            }
        }
    }
}
