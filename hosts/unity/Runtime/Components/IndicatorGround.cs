using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// Makes the Terrains and meshes of this object and its active children the ground that indicators are draped on. A
    /// MeshCollider's mesh is taken before the MeshFilter's.
    /// </summary>
    [ExecuteAlways, DisallowMultipleComponent, AddComponentMenu("Meshwright/Indicator Ground")]
    public sealed class IndicatorGround : IndicatorScenery
    {
        private static readonly List<Ground> None = new List<Ground>();
        private readonly List<Transform> children = new List<Transform>();
        private readonly List<Terrain> terrains = new List<Terrain>();
        private readonly List<(Transform Place, Mesh Mesh)> meshes = new List<(Transform, Mesh)>();
        private readonly List<Ground> pieces = new List<Ground>();
        [NonSerialized] private int sculpted;

        /// <summary>One for each Terrain, and one for all meshes.</summary>
        internal static List<Ground> Pieces(IndicatorGround ground)
        {
            if (ground == null || !ground.IsOn)
            {
                return None;
            }

            ground.RequireResult();
            return ground.pieces;
        }

        private protected override void Describe(Watch inputs)
        {
            terrains.Clear();
            meshes.Clear();
            inputs.Now.Write(sculpted);
            GetComponentsInChildren(false, children);
            foreach (var child in children)
            {
                if (child.TryGetComponent(out Terrain terrain) && terrain.terrainData != null)
                {
                    terrains.Add(terrain);
                    inputs.Now.Write(terrain.terrainData.GetHashCode());
                    inputs.Add(terrain.terrainData.heightmapScale);
                    inputs.Add(child.position);
                }
                var mesh = MeshOf(child, inputs);
                if (mesh != null)
                {
                    meshes.Add((child, mesh));
                    inputs.Add(mesh);
                    inputs.Add(child.localToWorldMatrix);
                }
            }
        }

        private static Mesh MeshOf(Transform child, Watch inputs)
        {
            if (child.TryGetComponent(out MeshCollider collider) && GeneratedMesh.IsAsset(collider.sharedMesh))
            {
                return collider.sharedMesh;
            }

            if (child.TryGetComponent(out GeneratedMesh generator) && generator.enabled)
            {
                var generated = generator is DeformedMesh ? generator.Mesh : null;
                inputs.Now.Write(generated != null ? generator.Version : 0);
                return generated;
            }
            if (child.TryGetComponent(out MeshRenderer renderer) && renderer.isPartOfStaticBatch)
            {
                throw new MeshwrightException(
                    $"static batching has taken the mesh of \"{child.name}\": give it a Mesh Collider");
            }

            return child.TryGetComponent(out MeshFilter filter) ? filter.sharedMesh : null;
        }

        private protected override void Build()
        {
            Release();
            if (terrains.Count + meshes.Count == 0)
            {
                throw new MeshwrightException("there is no Terrain or mesh on it or its active children");
            }

            foreach (var terrain in terrains)
            {
                pieces.Add(FromTerrain(terrain));
            }

            if (meshes.Count > 0)
            {
                pieces.Add(FromMeshes());
            }

            TerrainCallbacks.heightmapChanged += OnSculpted;
        }

        /// <summary>A Terrain ignores its object's rotation and scale.</summary>
        private static Ground FromTerrain(Terrain terrain)
        {
            var data = terrain.terrainData;
            var heights = data.GetHeights(0, 0, data.heightmapResolution, data.heightmapResolution);
            var scale = data.heightmapScale;
            var spacing = new Float2(scale.x, scale.z);
            return Ground.FromHeightfield(Convention.Unity, heights, terrain.transform.position, spacing, scale.y,
                Diagonal.Main);
        }

        private Ground FromMeshes()
        {
            var (positions, indices) = (new List<Vector3>(), new List<int>());
            foreach (var (place, mesh) in meshes)
            {
                MeshReader.RequireReadable(mesh);
                var (toWorld, first) = (place.localToWorldMatrix, positions.Count);
                var triangles = MeshReader.Triangles(mesh);
                foreach (var position in mesh.vertices)
                {
                    positions.Add(toWorld.MultiplyPoint3x4(position));
                }
                // Unity keeps the fronts of a mirrored object.
                if (toWorld.determinant < 0)
                {
                    Array.Reverse(triangles);
                }

                foreach (var index in triangles)
                {
                    indices.Add(first + index);
                }
            }
            using var world = new NativeMesh(Convention.Unity);
            world.Set(MemoryMarshal.Cast<Vector3, Float3>(positions.ToArray()), indices.ToArray());
            return Ground.FromMesh(world);
        }

        /// <summary>Until a brush stroke ends, its heights are only on the GPU.</summary>
        private void OnSculpted(Terrain terrain, RectInt region, bool isOnCpu)
        {
            if (isOnCpu && terrains.Contains(terrain))
            {
                sculpted++;
            }
        }

        private protected override void Release()
        {
            TerrainCallbacks.heightmapChanged -= OnSculpted;
            foreach (var piece in pieces)
            {
                piece.Dispose();
            }

            pieces.Clear();
            base.Release();
        }
    }
}
