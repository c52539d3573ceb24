using System;
using System.Collections.Generic;

namespace Meshwright
{
    /// <summary>Walls that block sight, indexed once for any number of casts and threads.</summary>
    public sealed class Walls : NativeObject
    {
        /// <summary>
        /// Indexes walls for indicators that lie in <paramref name="plane"/>. Their points are x and z on the ground, or x and
        /// y upright.
        /// </summary>
        public Walls(Convention convention, IReadOnlyList<Wall> walls, ShapePlane plane = ShapePlane.Xz)
            : base(Native.WallsNew(convention, walls, plane))
        {
        }
    }

    /// <summary>Ground in world space, indexed once for any number of casts and threads.</summary>
    public sealed class Ground : NativeObject
    {
        private Ground(IntPtr made) : base(made)
        {
        }

        /// <summary>The triangles of <paramref name="mesh"/>, which is in world space, that face up.</summary>
        public static Ground FromMesh(NativeMesh mesh) => new Ground(Native.GroundFromMesh(mesh));

        /// <summary>Heights on an even grid.</summary>
        /// <param name="convention">Which way Z runs.</param>
        /// <param name="heights">Indexed [z, x], as Unity's terrain gives them.</param>
        /// <param name="origin">Where the first height is measured from.</param>
        /// <param name="spacing">Metres between heights along X and along Z.</param>
        /// <param name="heightScale">Metres in a height of 1.</param>
        /// <param name="diagonal">How cells are cut. It must match the terrain that is drawn, or an indicator sinks in.</param>
        public static unsafe Ground FromHeightfield(
            Convention convention, float[,] heights, Float3 origin, Float2 spacing, float heightScale, Diagonal diagonal)
        {
            fixed (float* first = heights ?? throw new ArgumentNullException(nameof(heights)))
            {
                var all = new ReadOnlySpan<float>(first, heights.Length);
                return new Ground(
                    Native.GroundFromHeightfield(convention, all, heights.GetLength(1), origin, spacing, heightScale, diagonal));
            }
        }
    }
}
