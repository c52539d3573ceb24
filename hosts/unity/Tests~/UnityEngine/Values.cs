using System;

namespace UnityEngine
{
    public static class Mathf
    {
        public static float Abs(float f) => Math.Abs(f);
        public static float Max(float a, float b) => a > b ? a : b;
        public static int Min(int a, int b) => Math.Min(a, b);
        public static float Repeat(float t, float length) => t - MathF.Floor(t / length) * length;
        public static bool Approximately(float a, float b) => Abs(b - a) <= 1e-6f * Max(Abs(a), Abs(b));
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static Vector2 zero => default;
        public static Vector2 one => new Vector2(1, 1);
        public Vector2 normalized => (Vector2)((Vector3)this).normalized;
        public static Vector2 Perpendicular(Vector2 inDirection) => new Vector2(-inDirection.y, inDirection.x);
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => a + -b;
        public static Vector2 operator -(Vector2 a) => -1 * a;
        public static Vector2 operator *(float d, Vector2 a) => new Vector2(d * a.x, d * a.y);
        public static bool operator ==(Vector2 a, Vector2 b) => (Vector3)a == (Vector3)b;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public override bool Equals(object other) => other is Vector2 v && (x, y) == (v.x, v.y);
        public override int GetHashCode() => (x, y).GetHashCode();
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public float this[int index]
        {
            get => index switch { 0 => x, 1 => y, 2 => z, _ => throw new IndexOutOfRangeException() };
            set => (index == 0 ? ref x : ref index == 1 ? ref y : ref z) = value;
        }
        public static Vector3 zero => default;
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 down => -up;
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => MathF.Sqrt(Dot(this, this));
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) =>
            new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Min(Vector3 a, Vector3 b) => -Max(-a, -b);
        public static Vector3 Max(Vector3 a, Vector3 b) =>
            new Vector3(Math.Max(a.x, b.x), Math.Max(a.y, b.y), Math.Max(a.z, b.z));
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + -b;
        public static Vector3 operator -(Vector3 a) => -1 * a;
        public static Vector3 operator *(float d, Vector3 a) => new Vector3(d * a.x, d * a.y, d * a.z);
        public static Vector3 operator /(Vector3 a, float d) => new Vector3(a.x / d, a.y / d, a.z / d);
        public static bool operator ==(Vector3 a, Vector3 b) => Dot(a - b, a - b) < 1e-10f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 v && (x, y, z) == (v.x, v.y, v.z);
        public override int GetHashCode() => (x, y, z).GetHashCode();
        public override string ToString() => $"({x}, {y}, {z})";
    }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        public Vector4(float x, float y) : this(x, y, 0, 0) { }
        public float this[int index] => index == 3 ? w : ((Vector3)this)[index];
        public static implicit operator Vector3(Vector4 v) => new Vector3(v.x, v.y, v.z);
        public static implicit operator Vector4(Vector3 v) => new Vector4(v.x, v.y, v.z, 0);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        private Vector3 Axis => new Vector3(x, y, z);

        private static Quaternion Of(Vector3 axis, float w) => new Quaternion(axis.x, axis.y, axis.z, w);
        public static Quaternion AngleAxis(float angle, Vector3 axis) =>
            Of((float)Math.Sin(angle * Math.PI / 360) * axis.normalized, (float)Math.Cos(angle * Math.PI / 360));
        public static Quaternion Euler(float x, float y, float z) =>
            AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);
        public static Quaternion Inverse(Quaternion rotation) => Of(-rotation.Axis, rotation.w);
        public static Quaternion operator *(Quaternion a, Quaternion b) =>
            Of(a.w * b.Axis + b.w * a.Axis + Vector3.Cross(a.Axis, b.Axis), a.w * b.w - Vector3.Dot(a.Axis, b.Axis));
        public static Vector3 operator *(Quaternion rotation, Vector3 point) =>
            (rotation * Of(point, 0) * Inverse(rotation)).Axis;
    }

    /// <summary>Four columns, one after another in memory, as Unity's is.</summary>
    public struct Matrix4x4
    {
        private readonly Vector4 a, b, c, d;
        public Matrix4x4(Vector4 column0, Vector4 column1, Vector4 column2, Vector4 column3) =>
            (a, b, c, d) = (column0, column1, column2, column3);
        public float determinant => Vector3.Dot(a, Vector3.Cross(b, c));
        public Vector4 GetColumn(int index) => index switch { 0 => a, 1 => b, 2 => c, _ => d };
        public Vector3 MultiplyPoint3x4(Vector3 point) =>
            point.x * (Vector3)a + point.y * (Vector3)b + point.z * (Vector3)c + (Vector3)d;
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);
        public Vector3 center { get; }
        public Vector3 size { get; }
        public Vector3 min => center - 0.5f * size;
        public Vector3 max => center + 0.5f * size;
        public void Encapsulate(Vector3 point)
        {
            var (low, high) = (Vector3.Min(min, point), Vector3.Max(max, point));
            this = new Bounds(0.5f * (low + high), high - low);
        }
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
        public static Color red => new Color(1, 0, 0, 1);
        public Color linear => Map(c => c <= 0.04045f ? c / 12.92f : MathF.Pow((c + 0.055f) / 1.055f, 2.4f));
        public Color gamma => Map(c => c <= 0.0031308f ? c * 12.92f : 1.055f * MathF.Pow(c, 1 / 2.4f) - 0.055f);

        private Color Map(Func<float, float> curve) => new Color(curve(r), curve(g), curve(b), a);
        public static implicit operator Vector4(Color c) => new Vector4(c.r, c.g, c.b, c.a);
        public static implicit operator Color(Vector4 v) => new Color(v.x, v.y, v.z, v.w);
    }

    public struct Color32
    {
        public byte r, g, b, a;
        public Color32(byte r, byte g, byte b, byte a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) =>
            (this.x, this.y, this.width, this.height) = (x, y, width, height);
        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
        public float xMax => x + width;
        public float yMax => y + height;
    }

    public struct RectInt { }
}
