using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Unity.Collections;
using UnityDouble;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public struct BoneWeight1
    {
        public float weight { get; set; }
        public int boneIndex { get; set; }
    }

    public sealed partial class Mesh : Object
    {
        internal readonly Buffers Buffers = new Buffers();
        private List<(string Name, List<(float Weight, Vector3[][] Deltas)> Frames)> shapes =
            new List<(string, List<(float, Vector3[][])>)>();
        private byte[] boneCounts = Array.Empty<byte>();
        private BoneWeight1[] boneWeights = Array.Empty<BoneWeight1>();

        public bool isReadable { get; private set; } = true;
        public Bounds bounds { get; set; }
        public Matrix4x4[] bindposes { get; set; } = Array.Empty<Matrix4x4>();
        public int vertexCount => ((Mesh)Alive()).Buffers.VertexCount;
        public int subMeshCount => Buffers.Submeshes.Count;
        public int blendShapeCount => shapes.Count;
        public IndexFormat indexFormat => Buffers.Format;
        public Vector3[] vertices
        {
            get => Accessible.Read<Vector3>(VertexAttribute.Position);
            set => Write(VertexAttribute.Position, value, value.Length);
        }
        public Vector3[] normals => Accessible.Read<Vector3>(VertexAttribute.Normal);
        public Vector4[] tangents => Accessible.Read<Vector4>(VertexAttribute.Tangent);

        /// <summary>Outside play mode, the editor reads any mesh.</summary>
        private Buffers Accessible => isReadable || !Engine.IsPlaying
            ? ((Mesh)Alive()).Buffers
            : throw new InvalidOperationException("isReadable is false.");

        /// <summary>For tests: an attribute as it is stored.</summary>
        public T[] Stored<T>(VertexAttribute attribute) where T : struct => Buffers.Read<T>(attribute);

        public void UploadMeshData(bool markNoLongerReadable) => isReadable &= !markNoLongerReadable;
        public void MarkDynamic() { }
        public void Clear() => Accessible.Clear();
        public bool HasVertexAttribute(VertexAttribute attr) => Buffers.Find(attr).dimension > 0;
        public MeshTopology GetTopology(int submesh) => Buffers.Submeshes[submesh].topology;

        public VertexAttributeDescriptor[] GetVertexAttributes() => Buffers.Layout
            .Concat(new[] { VertexAttribute.BlendWeight, VertexAttribute.BlendIndices }.Where(_ =>
                boneCounts.Length > 0).Select(skin => new VertexAttributeDescriptor(skin, dimension: 4, stream: 2)))
            .ToArray();

        public int[] GetIndices(int submesh) =>
            Enumerable.Range(0, Accessible.Submeshes[submesh].indexCount)
                .Select(at => Buffers.Index(Buffers.Submeshes[submesh], at)).ToArray();

        public void SetIndices(int[] indices, MeshTopology topology, int submesh)
        {
            Buffers.Format = submesh == 0 && subMeshCount == 0 ? IndexFormat.UInt32 : throw new NotSupportedException();
            Buffers.Indices.CopyFrom(NativeArray<int>.Holding(indices));
            Buffers.Submeshes.Add(new SubMeshDescriptor(0, indices.Length, topology));
            RecalculateBounds();
        }

        public void SetVertices(Vector3[] inVertices, int start, int length, MeshUpdateFlags flags) =>
            Write(VertexAttribute.Position, inVertices, length, start);
        public void SetNormals(Vector3[] inNormals, int start, int length, MeshUpdateFlags flags) =>
            Write(VertexAttribute.Normal, inNormals, length, start);
        public void SetTangents(Vector4[] inTangents, int start, int length, MeshUpdateFlags flags) =>
            Write(VertexAttribute.Tangent, inTangents, length, start);
        public void SetUVs(int channel, Vector2[] uvs) => Write(VertexAttribute.TexCoord0 + channel, uvs, uvs.Length);

        public void RecalculateBounds()
        {
            for (var vertex = 0; vertex < vertexCount; vertex++)
            {
                var position =
                    MemoryMarshal.Read<Vector3>(Accessible.At(Buffers.Find(VertexAttribute.Position), vertex));
                var around = vertex == 0 ? new Bounds(position, default) : bounds;
                around.Encapsulate(position);
                bounds = around;
            }
        }

        public NativeArray<byte> GetBonesPerVertex() =>
            new NativeArray<byte>(NativeArray<byte>.Holding(boneCounts), true);
        public NativeArray<BoneWeight1> GetAllBoneWeights() =>
            new NativeArray<BoneWeight1>(NativeArray<BoneWeight1>.Holding(boneWeights), true);

        public void SetBoneWeights(NativeArray<byte> bonesPerVertex, NativeArray<BoneWeight1> weights)
        {
            (boneCounts, boneWeights) = (bonesPerVertex.ToArray(), weights.ToArray());
            if (boneCounts.Length != vertexCount || boneCounts.Sum(count => count) != boneWeights.Length)
            {
                throw new ArgumentException("The counts do not match the vertices and weights.");
            }

            if (Buffers.Layout.Any(each => each.stream != (each.attribute <= VertexAttribute.Tangent ? 0 : 1)) &&
                Buffers.Offset(1) > 0)
            {
                Debug.LogError("A skinned mesh has its attributes in the wrong streams.");
            }

            for (int vertex = 0, at = 0; vertex < vertexCount; at += boneCounts[vertex++])
            {
                if (Enumerable.Range(at, boneCounts[vertex]).Skip(1)
                    .Any(next => boneWeights[next].weight > boneWeights[next - 1].weight))
                {
                    Debug.LogError("Bone weights are not in descending order.");
                }
            }
        }

        public string GetBlendShapeName(int shapeIndex) => shapes[shapeIndex].Name;
        public int GetBlendShapeFrameCount(int shapeIndex) => shapes[shapeIndex].Frames.Count;
        public float GetBlendShapeFrameWeight(int shapeIndex, int frameIndex) =>
            shapes[shapeIndex].Frames[frameIndex].Weight;

        public void GetBlendShapeFrameVertices(int shapeIndex, int frameIndex, Vector3[] deltaVertices,
            Vector3[] deltaNormals, Vector3[] deltaTangents)
        {
            foreach (var (stored, output) in shapes[shapeIndex].Frames[frameIndex].Deltas.Zip(Deltas(deltaVertices,
                deltaNormals, deltaTangents), ValueTuple.Create))
            {
                stored.CopyTo(output, 0);
            }
        }

        public void AddBlendShapeFrame(string shapeName, float frameWeight, Vector3[] deltaVertices,
            Vector3[] deltaNormals, Vector3[] deltaTangents)
        {
            if (!shapes.Exists(shape => shape.Name == shapeName))
            {
                shapes.Add((shapeName, new List<(float, Vector3[][])>()));
            }

            if (shapes.Last().Name != shapeName || shapes.Last().Frames.Exists(frame => frame.Weight >= frameWeight))
            {
                throw new ArgumentException("Frames go on the last shape, in rising order of weight.");
            }

            shapes.Last().Frames.Add((frameWeight,
                Array.ConvertAll(Deltas(deltaVertices, deltaNormals, deltaTangents), deltas => deltas.ToArray())));
        }

        private Vector3[][] Deltas(Vector3[] positions, Vector3[] normals, Vector3[] tangents)
        {
            var all = new[] { positions, normals ?? new Vector3[vertexCount], tangents ?? new Vector3[vertexCount] };
            return all.All(deltas => deltas.Length == vertexCount)
                ? all
                : throw new ArgumentException("Each array needs one entry for each vertex.");
        }

        internal override Object Copy()
        {
            var copy = new Mesh
            {
                name = name + "(Clone)",
                hideFlags = hideFlags,
                bounds = bounds,
                bindposes = bindposes
            };
            (copy.isReadable, copy.shapes, copy.boneCounts, copy.boneWeights) = (isReadable, shapes.ToList(),
                boneCounts, boneWeights);
            copy.Buffers.CopyFrom(Buffers);
            return copy;
        }

        private void Write<T>(VertexAttribute attribute, T[] values, int count, int start = 0) where T : struct
        {
            if (count != vertexCount && vertexCount > 0)
            {
                throw new ArgumentException("The array needs one entry for each vertex.");
            }

            var bytes = MemoryMarshal.AsBytes(values.AsSpan(start, count));
            var size = bytes.Length / count;
            if (Accessible.Find(attribute).Size != size)
            {
                Widen(new VertexAttributeDescriptor(attribute, dimension: size / 4), count);
            }

            for (var vertex = 0; vertex < count; vertex++)
            {
                bytes.Slice(vertex * size, size).CopyTo(Buffers.At(Buffers.Find(attribute), vertex));
            }
        }

        private void Widen(VertexAttributeDescriptor added, int count)
        {
            var (before, kept) = (new Buffers(), Buffers.Layout.FindAll(each => each.attribute != added.attribute));
            before.CopyFrom(Buffers);
            Buffers.SetLayout(count, kept.Append(added).OrderBy(each => each.attribute).ToArray());
            foreach (var each in kept)
            {
                for (var vertex = 0; vertex < count; vertex++)
                {
                    before.At(each, vertex).CopyTo(Buffers.At(each, vertex));
                }
            }
        }
    }
}
