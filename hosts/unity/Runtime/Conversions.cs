using UnityEngine;

#pragma warning disable CS1591 // A conversion says all that there is to say.

namespace Meshwright
{
    public partial struct Float2
    {
        public static implicit operator Float2(Vector2 value) => new Float2(value.x, value.y);

        public static implicit operator Vector2(Float2 value) => new Vector2(value.X, value.Y);
    }

    public partial struct Float3
    {
        public static implicit operator Float3(Vector3 value) => new Float3(value.x, value.y, value.z);

        public static implicit operator Vector3(Float3 value) => new Vector3(value.X, value.Y, value.Z);
    }

    public partial struct Float4
    {
        public static implicit operator Float4(Vector4 value) => new Float4(value.x, value.y, value.z, value.w);

        public static implicit operator Vector4(Float4 value) => new Vector4(value.X, value.Y, value.Z, value.W);

        public static implicit operator Float4(Quaternion value) => new Float4(value.x, value.y, value.z, value.w);

        public static implicit operator Quaternion(Float4 value) => new Quaternion(value.X, value.Y, value.Z, value.W);

        /// <summary>Unity's colours are sRGB, and Meshwright's linear.</summary>
        public static implicit operator Float4(Color value) => (Vector4)value.linear;

        public static implicit operator Color(Float4 value) => new Color(value.X, value.Y, value.Z, value.W).gamma;
    }

    public partial struct Box3
    {
        public static implicit operator Bounds(Box3 value) => new Bounds(value.Center, value.Size);
    }
}
