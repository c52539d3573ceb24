using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Unity.Collections;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace Meshwright.Editor
{
    /// <summary>
    /// Makes a copy of a mesh with wire labels in UV channel 0, and its own channels one higher. The library says which
    /// old vertex each new one is, and all vertex data follows that map, byte for byte.
    /// </summary>
    internal static class WireframeMesh
    {
        public static Mesh Create(Mesh source, Wireframe wireframe)
        {
            if (source.HasVertexAttribute(VertexAttribute.TexCoord7))
            {
                throw new MeshwrightException(
                    $"\"{source.name}\" uses the last UV channel, so there is no room for the wires");
            }

            using var array = MeshUtility.AcquireReadOnlyMeshData(source);
            var submeshes = Enumerable.Range(0, source.subMeshCount)
                .Select(submesh => Triangles(array[0], submesh, source.name)).ToArray();
            if (submeshes.All(indices => indices.Length == 0))
            {
                throw new MeshwrightException($"\"{source.name}\" has no triangles");
            }

            using var positions = new NativeArray<Vector3>(source.vertexCount, Allocator.Persistent);
            array[0].GetVertices(positions);
            using var labelled = new NativeMesh(Convention.Unity);
            var counts = submeshes.Select(indices => indices.Length).ToArray();
            labelled.Set(MemoryMarshal.Cast<Vector3, Float3>(positions.ToArray()),
                submeshes.SelectMany(indices => indices).ToArray(), counts);
            var newToOld = labelled.ApplyWireframe(wireframe);

            var mesh = new Mesh();
            CopyVertices(source, array[0], newToOld, labelled, mesh);
            CopySkin(source, newToOld, mesh);
            CopyBlendShapes(source, newToOld, mesh);
            mesh.bounds = source.bounds;
            return mesh;
        }

        private static int[] Triangles(Mesh.MeshData data, int submesh, string name)
        {
            var range = data.GetSubMesh(submesh);
            if (range.topology != MeshTopology.Triangles && range.topology != MeshTopology.Quads)
            {
                throw new MeshwrightException(
                    $"submesh {submesh} of \"{name}\" is made of {range.topology}, and has no faces");
            }

            using var indices = new NativeArray<int>(range.indexCount, Allocator.Persistent);
            data.GetIndices(indices, submesh);
            return MeshReader.Triangulate(indices.ToArray(), range.topology);
        }

        private static void CopyVertices(Mesh source, Mesh.MeshData from, int[] newToOld, NativeMesh labelled,
            Mesh mesh)
        {
            // Skinning needs what it moves in stream 0 and the rest in stream 1. SetBoneWeights adds its own.
            var kept = source.GetVertexAttributes().Where(old => old.attribute < VertexAttribute.BlendWeight).ToArray();
            var moved = Array.ConvertAll(kept, old => new VertexAttributeDescriptor(
                old.attribute >= VertexAttribute.TexCoord0 ? old.attribute + 1 : old.attribute,
                old.format,
                old.dimension,
                old.attribute <= VertexAttribute.Tangent ? 0 : 1));
            var labels = new VertexAttributeDescriptor(VertexAttribute.TexCoord0, VertexAttributeFormat.Float32, 2, 1);

            var array = Mesh.AllocateWritableMeshData(1);
            var to = array[0];
            to.SetVertexBufferParams(newToOld.Length, moved.Append(labels).OrderBy(fresh => fresh.attribute).ToArray());
            foreach (var (old, fresh) in kept.Zip(moved, ValueTuple.Create))
            {
                var bytes = from.GetVertexData<byte>(old.stream).AsReadOnlySpan()
                    .Slice(from.GetVertexAttributeOffset(old.attribute));
                Gather(bytes, from.GetVertexBufferStride(old.stream), newToOld, to, fresh);
            }
            var uvs = MemoryMarshal.AsBytes(labelled.ToArray<Vector2>(VertexChannel.Uv(0)).AsSpan());
            Gather(uvs, Size(labels), Enumerable.Range(0, newToOld.Length).ToArray(), to, labels);
            MeshWriter.WriteTriangles(labelled, to, int.MaxValue, labelled.Info);
            Mesh.ApplyAndDisposeWritableMeshData(array, mesh);
        }

        private static void Gather(ReadOnlySpan<byte> from, int stride, int[] newToOld, Mesh.MeshData to,
            VertexAttributeDescriptor attribute)
        {
            var output = to.GetVertexData<byte>(attribute.stream).AsSpan()
                .Slice(to.GetVertexAttributeOffset(attribute.attribute));
            var (size, outputStride) = (Size(attribute), to.GetVertexBufferStride(attribute.stream));
            for (var vertex = 0; vertex < newToOld.Length; vertex++)
            {
                from.Slice(newToOld[vertex] * stride, size).CopyTo(output.Slice(vertex * outputStride));
            }
        }

        private static int Size(VertexAttributeDescriptor attribute) => attribute.dimension * attribute.format switch
        {
            VertexAttributeFormat.Float32 or VertexAttributeFormat.UInt32 or VertexAttributeFormat.SInt32 => 4,
            VertexAttributeFormat.UNorm8 or VertexAttributeFormat.SNorm8 => 1,
            VertexAttributeFormat.UInt8 or VertexAttributeFormat.SInt8 => 1,
            _ => 2,
        };

        private static void CopySkin(Mesh source, int[] newToOld, Mesh mesh)
        {
            mesh.bindposes = source.bindposes;
            var counts = source.GetBonesPerVertex().ToArray();
            if (counts.Length == 0)
            {
                return;
            }

            var (weights, first) = (source.GetAllBoneWeights().ToArray(), new int[counts.Length]);
            for (var vertex = 1; vertex < counts.Length; vertex++)
            {
                first[vertex] = first[vertex - 1] + counts[vertex - 1];
            }

            IList<BoneWeight1> Of(int old) => new ArraySegment<BoneWeight1>(weights, first[old], counts[old]);
            Skin.SetWeights(mesh, newToOld.Select(Of));
        }

        private static void CopyBlendShapes(Mesh source, int[] newToOld, Mesh mesh)
        {
            var count = source.vertexCount;
            var (positions, normals, tangents) = (new Vector3[count], new Vector3[count], new Vector3[count]);
            Vector3[] Gathered(Vector3[] deltas) => Array.ConvertAll(newToOld, old => deltas[old]);
            for (var shape = 0; shape < source.blendShapeCount; shape++)
            {
                for (var frame = 0; frame < source.GetBlendShapeFrameCount(shape); frame++)
                {
                    source.GetBlendShapeFrameVertices(shape, frame, positions, normals, tangents);
                    var (name, weight) = (source.GetBlendShapeName(shape),
                        source.GetBlendShapeFrameWeight(shape, frame));
                    mesh.AddBlendShapeFrame(name, weight, Gathered(positions), Gathered(normals), Gathered(tangents));
                }
            }
        }
    }
}
