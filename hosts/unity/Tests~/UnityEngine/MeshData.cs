using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Unity.Collections;
using UnityDouble;
using UnityEngine.Rendering;

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt16, UInt32 }
    public enum VertexAttributeFormat
    {
        Float32, Float16, UNorm8, SNorm8, UNorm16, SNorm16, UInt8, SInt8, UInt16,
        SInt16, UInt32, SInt32
    }

    public enum VertexAttribute
    {
        Position, Normal, Tangent, Color, TexCoord0, TexCoord1, TexCoord2, TexCoord3, TexCoord4, TexCoord5, TexCoord6,
        TexCoord7,
        BlendWeight, BlendIndices,
    }

    [Flags]
    public enum MeshUpdateFlags { Default = 0, DontValidateIndices = 1, DontRecalculateBounds = 8 }

    public struct VertexAttributeDescriptor
    {
        public VertexAttributeDescriptor(
            VertexAttribute attribute = VertexAttribute.Position,
                VertexAttributeFormat format = VertexAttributeFormat.Float32, int dimension = 3, int stream = 0) =>
            (this.attribute, this.format, this.dimension, this.stream) = (attribute, format, dimension, stream);
        public VertexAttribute attribute { get; }
        public VertexAttributeFormat format { get; }
        public int dimension { get; }
        public int stream { get; }
        internal int Size => dimension * ("421122112244"[(int)format] - '0');
    }

    public struct SubMeshDescriptor
    {
        public SubMeshDescriptor(int indexStart, int indexCount, MeshTopology topology = MeshTopology.Triangles)
            : this() =>
            (this.indexStart, this.indexCount, this.topology) = (indexStart, indexCount, topology);
        public int indexStart { get; }
        public int indexCount { get; }
        public MeshTopology topology { get; }
        public int baseVertex { get; set; }
        public int vertexCount { get; set; }
        public Bounds bounds { get; set; }
    }
}

namespace UnityEngine
{
    public enum MeshTopology { Triangles = 0, Quads = 2, Lines = 3 }

    /// <summary>The buffers of a mesh. They are reused, so that a test for garbage measures only the package.</summary>
    internal sealed class Buffers
    {
        public readonly List<VertexAttributeDescriptor> Layout = new List<VertexAttributeDescriptor>();
        public readonly Memory[] Streams = { new Memory(), new Memory(), new Memory(), new Memory() };
        public readonly Memory Indices = new Memory();
        public readonly List<SubMeshDescriptor> Submeshes = new List<SubMeshDescriptor>();
        public int VertexCount, Version;
        public IndexFormat Format;

        public int IndexCount => Indices.Length / (Format == IndexFormat.UInt16 ? 2 : 4);

        public void SetLayout(int vertexCount, Span<VertexAttributeDescriptor> attributes)
        {
            Layout.Clear();
            foreach (var next in attributes)
            {
                if (next.Size % 4 != 0 || next.stream > 3 || next.dimension < 1 || next.dimension > 4)
                {
                    throw new ArgumentException($"Invalid format, dimension or stream for {next.attribute}.");
                }
                // Unity would reorder them, and bytes that were packed in the given order would be misread.
                if (Layout.Count > 0 && Layout[Layout.Count - 1].attribute >= next.attribute)
                {
                    throw new ArgumentException("The attributes are not in Unity's order.");
                }

                Layout.Add(next);
            }
            VertexCount = vertexCount;
            for (var stream = 0; stream < Streams.Length; stream++)
            {
                Streams[stream].Resize(vertexCount * Offset(stream));
            }
        }

        public VertexAttributeDescriptor Find(VertexAttribute attribute)
        {
            foreach (var present in Layout)
            {
                if (present.attribute == attribute)
                {
                    return present;
                }
            }
            return default;
        }

        /// <summary>With no attribute, the stride.</summary>
        public int Offset(int stream, VertexAttribute attribute = (VertexAttribute)int.MaxValue)
        {
            var offset = 0;
            foreach (var earlier in Layout)
            {
                offset += earlier.stream == stream && earlier.attribute < attribute ? earlier.Size : 0;
            }

            return offset;
        }

        public Span<byte> At(VertexAttributeDescriptor of, int vertex) =>
            Streams[of.stream].Span.Slice(vertex * Offset(of.stream) + Offset(of.stream, of.attribute), of.Size);

        public T[] Read<T>(VertexAttribute attribute) where T : struct
        {
            var of = Find(attribute);
            var values = new T[of.dimension > 0 ? VertexCount : 0];
            for (var vertex = 0; vertex < values.Length; vertex++)
            {
                values[vertex] = of.Size == Marshal.SizeOf<T>() ? MemoryMarshal.Read<T>(At(of, vertex))
                    : throw new NotSupportedException();
            }

            return values;
        }

        public int Index(SubMeshDescriptor submesh, int at) => submesh.baseVertex + (Format == IndexFormat.UInt16
            ? MemoryMarshal.Cast<byte, ushort>(Indices.Span)[submesh.indexStart + at]
            : MemoryMarshal.Cast<byte, int>(Indices.Span)[submesh.indexStart + at]);

        public void CopyFrom(Buffers other)
        {
            Clear();
            (VertexCount, Format) = (other.VertexCount, other.Format);
            foreach (var attribute in other.Layout)
            {
                Layout.Add(attribute);
            }

            foreach (var submesh in other.Submeshes)
            {
                Submeshes.Add(submesh);
            }

            for (var stream = 0; stream < Streams.Length; stream++)
            {
                Streams[stream].CopyFrom(other.Streams[stream]);
            }

            Indices.CopyFrom(other.Indices);
        }

        public void Clear()
        {
            SetLayout(0, default);
            Indices.Resize(0);
            Submeshes.Clear();
            Version++;
        }
    }

    public sealed partial class Mesh
    {
        private static readonly Stack<Buffers> Pool = new Stack<Buffers>();

        public static MeshDataArray AllocateWritableMeshData(int meshCount) =>
            meshCount == 1 ? new MeshDataArray(null) : throw new NotSupportedException();

        /// <summary>Indices are checked whatever the flags say, since Unity would crash on a bad one.</summary>
        public static void ApplyAndDisposeWritableMeshData(MeshDataArray data, Mesh mesh,
            MeshUpdateFlags flags = MeshUpdateFlags.Default)
        {
            var (from, end) = (data[0].Buffers, 0);
            foreach (var submesh in from.Submeshes)
            {
                if (submesh.indexStart < end)
                {
                    Debug.LogWarning("Submeshes overlap.");
                }

                end = submesh.indexStart + submesh.indexCount;
                for (var at = 0; at < submesh.indexCount; at++)
                {
                    var index = from.Index(submesh, at);
                    if ((uint)index >= from.VertexCount ||
                        from.Format == IndexFormat.UInt16 && index == ushort.MaxValue)
                    {
                        throw new ArgumentException($"Index {index} is out of range.");
                    }
                }
            }
            mesh.Accessible.CopyFrom(from);
            data.Dispose();
        }

        public struct MeshDataArray : IDisposable
        {
            private readonly MeshData data;

            internal MeshDataArray(Buffers readFrom)
            {
                var buffers = Pool.Count > 0 ? Pool.Pop() : new Buffers();
                if (readFrom != null)
                {
                    buffers.CopyFrom(readFrom);
                }

                data = new MeshData(buffers, readFrom != null);
                Engine.NativeAllocations++;
            }

            public MeshData this[int index] => index == 0 ? data : throw new IndexOutOfRangeException();

            public void Dispose()
            {
                var buffers = data.Buffers;
                buffers.Clear();
                Pool.Push(buffers);
                Engine.NativeAllocations--;
            }
        }

        public struct MeshData
        {
            private readonly Buffers buffers;
            private readonly int version;
            private readonly bool isReadOnly;

            internal MeshData(Buffers buffers, bool isReadOnly) =>
                (this.buffers, version, this.isReadOnly) = (buffers, buffers.Version, isReadOnly);

            internal Buffers Buffers =>
                version == buffers.Version ? buffers : throw new ObjectDisposedException(nameof(MeshData));

            private Buffers Writable =>
                isReadOnly ? throw new InvalidOperationException("The mesh data is read-only.") : Buffers;

            public int subMeshCount
            {
                set
                {
                    Writable.Submeshes.Clear();
                    while (buffers.Submeshes.Count < value)
                    {
                        buffers.Submeshes.Add(default);
                    }
                }
            }

            public void SetVertexBufferParams(int vertexCount, params VertexAttributeDescriptor[] attributes) =>
                Writable.SetLayout(vertexCount, attributes);

            public void SetIndexBufferParams(int indexCount, IndexFormat format)
            {
                Writable.Format = format;
                buffers.Indices.Resize(indexCount * (format == IndexFormat.UInt16 ? 2 : 4));
            }

            public void SetSubMesh(int index, SubMeshDescriptor desc,
                MeshUpdateFlags flags = MeshUpdateFlags.Default) =>
                Writable.Submeshes[index] = desc.indexStart + desc.indexCount <= buffers.IndexCount
                    ? desc
                    : throw new ArgumentException("Invalid submesh range.");

            public SubMeshDescriptor GetSubMesh(int index) => Buffers.Submeshes[index];
            public int GetVertexBufferStride(int stream) => Buffers.Offset(stream);
            public int GetVertexAttributeOffset(VertexAttribute attr) =>
                Buffers.Find(attr).dimension == 0 ? -1 : buffers.Offset(buffers.Find(attr).stream, attr);
            public NativeArray<T> GetIndexData<T>() where T : struct => new NativeArray<T>(Buffers.Indices, isReadOnly);

            public NativeArray<T> GetVertexData<T>(int stream = 0) where T : struct =>
                Buffers.Streams[stream].Length > 0 ? new NativeArray<T>(buffers.Streams[stream], isReadOnly)
                    : throw new ArgumentOutOfRangeException(nameof(stream));

            public void GetVertices(NativeArray<Vector3> outVertices) =>
                Buffers.Read<Vector3>(VertexAttribute.Position).CopyTo(outVertices.AsSpan());

            public void GetIndices(NativeArray<int> outIndices, int submesh, bool applyBaseVertex = true)
            {
                for (var at = 0; at < GetSubMesh(submesh).indexCount; at++)
                {
                    outIndices.AsSpan()[at] = buffers.Index(GetSubMesh(submesh), at);
                }
            }
        }
    }
}
