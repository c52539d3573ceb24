using System;

namespace Meshwright
{
    /// <summary>
    /// An indicator at one moment, cut by walls, ready to be queried and drawn. Keep one and update it each frame: none
    /// of its methods makes garbage. The edge counts as inside.
    /// </summary>
    public sealed class Cast : NativeObject
    {
        private static readonly Look DefaultLook = new Look();

        /// <summary>An empty cast, whose points go in and come out in <paramref name="convention"/>.</summary>
        public Cast(Convention convention) : base(Native.CastNew(convention))
        {
        }

        /// <summary>The visible area, in square metres of plan view.</summary>
        public double Area => Native.CastArea(this);

        /// <summary>Works out <paramref name="indicator"/> among <paramref name="walls"/>. It keeps neither.</summary>
        public void Update(Indicator indicator, Walls walls = null) => Native.CastUpdate(this, indicator, walls);

        /// <summary>The <see cref="Indicator.Yaw"/> that points along <paramref name="direction"/>.</summary>
        public float YawOf(Float3 direction, ShapePlane plane = ShapePlane.Xz) => Native.CastYawOf(this, direction, plane);

        /// <summary>Moves an aim straight toward or away from the caster, until its distance along the ground is in range.</summary>
        public Float3 ClampAim(Indicator indicator, Float3 aim, float nearest, float farthest) =>
            Native.CastClampAim(this, indicator, aim, nearest, farthest);

        /// <summary>Whether a round body overlaps the visible area, with its centre in the height band.</summary>
        public bool Hits(Float3 position, float radius = 0) => Native.CastHits(this, position, radius);

        /// <summary>The same verdict for each target, far faster than one at a time.</summary>
        public void Hits(ReadOnlySpan<Target> targets, Span<bool> verdicts) => Native.CastHitsAll(this, targets, verdicts);

        /// <summary>Whether a body is hit at any moment as it moves straight from one tick's position to the next.</summary>
        public bool HitsMoving(Float3 from, Float3 to, float radius = 0) => Native.CastHitsMoving(this, from, to, radius);

        /// <summary>Metres along the ground to the visible area's edge: negative inside, and infinite if it is empty.</summary>
        public float Distance(Float3 point) => Native.CastDistance(this, point);

        /// <summary>The nearest position at the same height where a body of <paramref name="radius"/> is not hit.</summary>
        public Float3 NearestOutside(Float3 position, float radius = 0) => Native.CastNearestOutside(this, position, radius);

        /// <summary>Fills <paramref name="points"/> evenly over the visible area, the same for a seed on every platform.</summary>
        /// <returns>How many were written: none if the area is empty.</returns>
        public int Sample(ulong seed, Span<Float3> points) => Native.CastSample(this, seed, points);

        /// <summary>
        /// Replaces a mesh with the visible area, draped on <paramref name="ground"/> or else flat at the caster's height.
        /// With <paramref name="shading"/>, the mesh also gets the UV sets which that shader reads.
        /// </summary>
        public void Draw(Look look, NativeMesh into, Ground ground = null, IndicatorShading shading = null)
        {
            if (shading == null)
            {
                Native.CastDraw(this, look ?? DefaultLook, into, ground);
            }
            else
            {
                Native.CastDrawShaded(this, look ?? DefaultLook, shading, into, ground);
            }
        }
    }

    public partial struct Target
    {
        /// <summary>Takes its centre and its radius.</summary>
        public Target(Float3 position, float radius = 0) => (Position, Radius) = (position, radius);
    }
}
