using System;
using System.Runtime.InteropServices;
using UnityEngine;
using UnityEngine.Rendering;

namespace Meshwright
{
    /// <summary>
    /// Copies a <see cref="NativeMesh"/> into a Unity mesh, on the main thread, with no garbage once warm.
    /// </summary>
    public static class MeshWriter
    {
        private const int UvSets = 8;
        private const MeshUpdateFlags Trusted =
            MeshUpdateFlags.DontValidateIndices | MeshUpdateFlags.DontRecalculateBounds;
        private static readonly VertexChannel[] Channels = new VertexChannel[4 + UvSets];
        private static readonly VertexAttributeDescriptor[] Descriptors =
            new VertexAttributeDescriptor[Channels.Length];

        // Unity takes a whole array, so there is one of each length.
        private static readonly VertexAttributeDescriptor[][] Layouts =
            new VertexAttributeDescriptor[Channels.Length + 1][];
        private static Vector3[] vectors = Array.Empty<Vector3>();
        private static Vector4[] tangents = Array.Empty<Vector4>();
        private static byte[] indices = Array.Empty<byte>();

        /// <summary>
        /// Replaces the vertices, triangles and bounds of <paramref name="mesh"/>. The source's convention is to be
        /// <see cref="Convention.Unity"/>. Submeshes past <paramref name="mostSubmeshes"/> join the earlier ones in
        /// turn.
        /// </summary>
        public static void WriteTo(this NativeMesh source, Mesh mesh, int mostSubmeshes = int.MaxValue)
        {
            if (mostSubmeshes < 1)
            {
                throw new ArgumentOutOfRangeException(nameof(mostSubmeshes));
            }

            var info = source.Info;
            if (info.IndexCount == 0)
            {
                mesh.Clear();
                mesh.bounds = default;
                return;
            }
            var layout = Layout(info);
            var array = Mesh.AllocateWritableMeshData(1);
            try
            {
                var data = array[0];
                data.SetVertexBufferParams(info.VertexCount, layout);
                source.PackVertices(Channels.AsSpan(0, layout.Length), data.GetVertexData<byte>().AsSpan());
                WriteTriangles(source, data, mostSubmeshes, info);
            }
            catch
            {
                array.Dispose();
                throw;
            }
            Mesh.ApplyAndDisposeWritableMeshData(array, mesh, Trusted);
            mesh.bounds = info.Bounds;
        }

        /// <summary>
        /// Replaces the positions, normals, tangents and bounds of a mesh with the same vertices, and keeps all else.
        /// </summary>
        public static void WritePoseTo(this NativeMesh source, Mesh mesh)
        {
            var info = source.Info;
            var count = info.VertexCount;
            if (count != mesh.vertexCount)
            {
                throw new ArgumentException($"The mesh has {mesh.vertexCount} vertices, and the pose {count}.",
                    nameof(mesh));
            }

            if (count == 0)
            {
                return;
            }

            mesh.SetVertices(Pack(source, VertexChannel.Position, ref vectors, count), 0, count, Trusted);
            if (info.HasNormals)
            {
                mesh.SetNormals(Pack(source, VertexChannel.Normal, ref vectors, count), 0, count, Trusted);
            }

            if (info.HasTangents)
            {
                mesh.SetTangents(Pack(source, VertexChannel.Tangent, ref tangents, count), 0, count, Trusted);
            }

            mesh.RecalculateBounds();
        }

        private static T[] Pack<T>(NativeMesh source, VertexChannel channel, ref T[] buffer, int count)
            where T : unmanaged
        {
            Channels[0] = channel;
            source.PackVertices(Channels.AsSpan(0, 1), Reserve(ref buffer, count));
            return buffer;
        }

        private static Span<T> Reserve<T>(ref T[] buffer, int count)
        {
            if (buffer.Length < count)
            {
                buffer = new T[Math.Max(count, 2 * buffer.Length)];
            }

            return buffer.AsSpan(0, count);
        }

        /// <summary>
        /// The attributes in the order that Unity keeps them. <see cref="Channels"/> is left to match.
        /// </summary>
        private static VertexAttributeDescriptor[] Layout(in MeshInfo info)
        {
            var count = 0;
            void Add(VertexChannel channel, VertexAttribute attribute, int dimension)
            {
                Channels[count] = channel;
                Descriptors[count++] = new VertexAttributeDescriptor(attribute, VertexAttributeFormat.Float32,
                    dimension);
            }

            Add(VertexChannel.Position, VertexAttribute.Position, 3);
            if (info.HasNormals)
            {
                Add(VertexChannel.Normal, VertexAttribute.Normal, 3);
            }

            if (info.HasTangents)
            {
                Add(VertexChannel.Tangent, VertexAttribute.Tangent, 4);
            }

            if (info.ColorSets > 0)
            {
                Add(VertexChannel.Color(0), VertexAttribute.Color, 4);
            }

            for (var set = 0; set < Math.Min(info.UvSets, UvSets); set++)
            {
                Add(VertexChannel.Uv(set), VertexAttribute.TexCoord0 + set, 2);
            }

            var layout = Layouts[count] ??= new VertexAttributeDescriptor[count];
            Array.Copy(Descriptors, layout, count);
            return layout;
        }

        internal static void WriteTriangles(NativeMesh source, Mesh.MeshData data, int mostSubmeshes, in MeshInfo info)
        {
            data.SetIndexBufferParams(info.IndexCount, info.IndexSize == 2 ? IndexFormat.UInt16 : IndexFormat.UInt32);
            var slots = Math.Min(info.SubmeshCount, mostSubmeshes);
            var size = info.IndexSize;
            var output = data.GetIndexData<byte>().AsSpan();
            var reorders = slots > 1 && slots < info.SubmeshCount;
            var packed = reorders ? Reserve(ref indices, output.Length) : output;
            if (size == 2)
            {
                source.PackIndices(MemoryMarshal.Cast<byte, ushort>(packed));
            }
            else
            {
                source.PackIndices(MemoryMarshal.Cast<byte, uint>(packed));
            }

            data.subMeshCount = slots;
            var end = 0;
            for (var slot = 0; slot < slots; slot++)
            {
                var start = end;
                for (var index = slot; index < info.SubmeshCount; index += slots)
                {
                    // Measuring a submesh takes longer than building it.
                    var part = info.SubmeshCount > 1 ? source.GetSubmesh(index) : new Submesh { IndexCount = info.IndexCount };
                    if (reorders)
                    {
                        packed.Slice(part.FirstIndex * size, part.IndexCount * size).CopyTo(output.Slice(end * size));
                    }

                    end += part.IndexCount;
                }
                var submesh =
                    new SubMeshDescriptor(start, end - start) { vertexCount = info.VertexCount, bounds = info.Bounds };
                data.SetSubMesh(slot, submesh, Trusted);
            }
        }
    }
}
