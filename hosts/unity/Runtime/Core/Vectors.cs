using System;
using System.Numerics;

namespace Meshwright
{
    /// <summary>A point or a size in a plane.</summary>
    [Serializable]
    public partial struct Float2
    {
        /// <summary>One component.</summary>
        public float X, Y;

        /// <summary>Takes each component.</summary>
        public Float2(float x, float y) => (X, Y) = (x, y);

        /// <summary>The same numbers.</summary>
        public static implicit operator Float2(Vector2 it) => new Float2(it.X, it.Y);

        /// <summary>The same numbers.</summary>
        public static implicit operator Vector2(Float2 it) => new Vector2(it.X, it.Y);

        /// <inheritdoc/>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>A point, a direction or a size in space.</summary>
    [Serializable]
    public partial struct Float3
    {
        /// <summary>One component.</summary>
        public float X, Y, Z;

        /// <summary>Takes each component.</summary>
        public Float3(float x, float y, float z) => (X, Y, Z) = (x, y, z);

        /// <summary>The same numbers.</summary>
        public static implicit operator Float3(Vector3 it) => new Float3(it.X, it.Y, it.Z);

        /// <summary>The same numbers.</summary>
        public static implicit operator Vector3(Float3 it) => new Vector3(it.X, it.Y, it.Z);

        /// <inheritdoc/>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A quaternion, a tangent, a colour or a shader uniform.</summary>
    [Serializable]
    public partial struct Float4
    {
        /// <summary>One component.</summary>
        public float X, Y, Z, W;

        /// <summary>Takes each component.</summary>
        public Float4(float x, float y, float z, float w) => (X, Y, Z, W) = (x, y, z, w);

        /// <summary>The same numbers.</summary>
        public static implicit operator Float4(Vector4 it) => new Float4(it.X, it.Y, it.Z, it.W);

        /// <summary>The same numbers.</summary>
        public static implicit operator Vector4(Float4 it) => new Vector4(it.X, it.Y, it.Z, it.W);

        /// <inheritdoc/>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }

    public partial struct Box3
    {
        /// <summary>The middle.</summary>
        public readonly Float3 Center => new Float3((Min.X + Max.X) / 2, (Min.Y + Max.Y) / 2, (Min.Z + Max.Z) / 2);

        /// <summary>The length along each axis.</summary>
        public readonly Float3 Size => new Float3(Max.X - Min.X, Max.Y - Min.Y, Max.Z - Min.Z);
    }
}
