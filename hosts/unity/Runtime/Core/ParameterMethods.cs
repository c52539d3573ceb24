using System;

// What the generated parameter classes can work out by themselves.
namespace Meshwright
{
    public sealed partial class NumberTween
    {
        /// <summary>The value at <paramref name="time"/>, in seconds.</summary>
        public float Value(double time) => Native.TweenValue(this, time);
    }

    public sealed partial class Wireframe
    {
        /// <summary>The texture that labels point into: how much of each texel of a square is line. Sample it clamped.</summary>
        public byte[] LineCoverage(int size)
        {
            var texels = new byte[checked(size * size)];
            Native.WireframeLineCoverage(this, size, texels.AsSpan());
            return texels;
        }
    }

    public sealed partial class Pole
    {
        /// <summary>What keeps cloth from passing through the pole, in the flag's space.</summary>
        public ClothCollider ToCollider(Flag flag, Convention convention)
        {
            CapsuleEnds ends = Native.PoleCapsule(convention, this, flag);
            return new ClothCollider { Shape = ColliderShape.Capsule, At = ends.At, To = ends.To, Radius = ends.Radius };
        }
    }

    public sealed partial class Sway
    {
        /// <summary>A box that holds every vertex of <paramref name="flag"/> at any time.</summary>
        public Box3 GetBounds(Flag flag, Convention convention) => Native.SwayBounds(this, flag, convention);

        /// <summary>Writes what the shader function <c>mw_sway</c> takes, and returns how many vectors that is.</summary>
        public int GetUniforms(Flag flag, double time, Span<Float4> into) => Native.SwayUniforms(this, flag, time, into);
    }

    public sealed partial class IndicatorShading
    {
        /// <summary>Writes what the shader function <c>mw_indicator</c> takes, and returns how many vectors that is.</summary>
        public int GetUniforms(double time, Span<Float4> into) => Native.IndicatorUniforms(this, time, into);
    }

    public sealed partial class WireShading
    {
        /// <summary>Writes what the shader function <c>mw_wire</c> takes, and returns how many vectors that is.</summary>
        public int GetUniforms(Span<Float4> into) => Native.WireUniforms(this, into);
    }
}
