using System.Collections.Generic;
using Unity.Collections;
using UnityEngine;

namespace Meshwright.Editor
{
    internal static class Skin
    {
        /// <summary>Takes any number of weights for each vertex, the heaviest first.</summary>
        public static void SetWeights(Mesh mesh, IEnumerable<IList<BoneWeight1>> vertices)
        {
            var (counts, weights) = (new List<byte>(), new List<BoneWeight1>());
            foreach (var vertex in vertices)
            {
                counts.Add((byte)vertex.Count);
                weights.AddRange(vertex);
            }
            using var nativeCounts = new NativeArray<byte>(counts.ToArray(), Allocator.Persistent);
            using var nativeWeights = new NativeArray<BoneWeight1>(weights.ToArray(), Allocator.Persistent);
            mesh.SetBoneWeights(nativeCounts, nativeWeights);
        }
    }
}
