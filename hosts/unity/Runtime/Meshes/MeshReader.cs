using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Meshwright
{
    /// <summary>Copies a Unity mesh into a <see cref="NativeMesh"/>.</summary>
    public static class MeshReader
    {
        /// <summary>
        /// Takes the positions, normals, tangents and triangles of a mesh that has Read/Write enabled.
        /// </summary>
        public static void ReadFrom(this NativeMesh into, Mesh mesh)
        {
            RequireReadable(mesh);
            into.Set(
                MemoryMarshal.Cast<Vector3, Float3>(mesh.vertices),
                Triangles(mesh),
                normals: MemoryMarshal.Cast<Vector3, Float3>(mesh.normals),
                tangents: MemoryMarshal.Cast<Vector4, Float4>(mesh.tangents));
        }

        /// <summary>Edit mode would allow the read, and leave the failure for a player to find.</summary>
        internal static void RequireReadable(Mesh mesh)
        {
            if (!mesh.isReadable)
            {
                throw new MeshwrightException(
                    $"the mesh \"{mesh.name}\" cannot be read: enable Read/Write in its import settings");
            }
        }

        /// <summary>The triangles of all submeshes. Lines and points have none.</summary>
        internal static int[] Triangles(Mesh mesh)
        {
            var triangles = new List<int>();
            for (var submesh = 0; submesh < mesh.subMeshCount; submesh++)
            {
                triangles.AddRange(Triangulate(mesh.GetIndices(submesh), mesh.GetTopology(submesh)));
            }

            return triangles.ToArray();
        }

        internal static int[] Triangulate(int[] indices, MeshTopology topology)
        {
            if (topology != MeshTopology.Quads)
            {
                return topology == MeshTopology.Triangles ? indices : Array.Empty<int>();
            }

            int[] corners = { 0, 1, 2, 0, 2, 3 };
            var triangles = new int[indices.Length / 4 * 6];
            for (var at = 0; at < triangles.Length; at++)
            {
                triangles[at] = indices[at / 6 * 4 + corners[at % 6]];
            }

            return triangles;
        }
    }
}
