using System;
using System.Runtime.InteropServices;

namespace Meshwright.Tests
{
    // The hash of determinism/src/digest.rs.
    internal sealed class Digest
    {
        public ulong Value { get; private set; } = 0xcbf29ce484222325;

        public void Add<T>(params T[] values) where T : unmanaged
        {
            foreach (byte each in MemoryMarshal.AsBytes(values.AsSpan()))
            {
                Value = (Value ^ each) * 0x100000001b3;
            }
        }

        public void AddNumber(long number) => Add(number);

        public void AddVerdict(bool verdict) => AddNumber(verdict ? 1 : 0);

        public void AddMesh(NativeMesh any)
        {
            using var mesh = new NativeMesh(Convention.Native);
            mesh.CopyFrom(any);
            MeshInfo info = mesh.Info;
            Add(mesh.ToArray<Float3>(VertexChannel.Position));
            Add(info.HasNormals ? mesh.ToArray<Float3>(VertexChannel.Normal) : Array.Empty<Float3>());
            Add(info.HasTangents ? mesh.ToArray<Float4>(VertexChannel.Tangent) : Array.Empty<Float4>());
            for (int set = 0; set < info.UvSets; set++)
            {
                Add(mesh.ToArray<Float2>(VertexChannel.Uv(set)));
            }
            Add(mesh.IndicesToArray());
            for (int index = 0; index < info.SubmeshCount; index++)
            {
                Submesh submesh = mesh.GetSubmesh(index);
                AddNumber((submesh.FirstIndex + submesh.IndexCount) / 3);
            }
        }
    }
}
