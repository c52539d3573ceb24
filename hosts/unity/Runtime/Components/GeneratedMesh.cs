using System;
using System.Collections.Generic;
using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// A component that fills its object's MeshFilter, and any MeshCollider that has no mesh of its own.
    /// </summary>
    [DisallowMultipleComponent, RequireComponent(typeof(MeshFilter), typeof(MeshRenderer))]
    public abstract class GeneratedMesh : MeshwrightBehaviour
    {
        /// <summary>After scripts of the default order have moved things in their own LateUpdate.</summary>
        private protected const int Order = 1000;

        /// <summary>Saved with a scene, the mesh would be shared by duplicates and missing from prefabs.</summary>
        private const HideFlags Unsaved = HideFlags.DontSaveInEditor | HideFlags.DontSaveInBuild;
        private static readonly List<Material> SharedMaterials = new List<Material>();
        private static MaterialPropertyBlock block;

        [NonSerialized] private Mesh mesh;
        [NonSerialized] private MeshFilter filter;
        [NonSerialized] private MeshRenderer meshRenderer;
        [NonSerialized] private Mesh displaced;

        /// <summary>
        /// The mesh, brought up to date. It is the component's, and null while that is disabled or has a problem.
        /// </summary>
        public Mesh Mesh
        {
            get
            {
                Refresh();
                return mesh;
            }
        }

        /// <summary>Seconds of motion so far. Set it to seek, or to agree with a server. Cloth ignores it.</summary>
        [field: NonSerialized]
        public double Clock { get; set; }

        /// <summary>Whether the mesh changes with time.</summary>
        internal virtual bool Moves => false;

        /// <summary>One period of the motion, if <see cref="Moves"/>.</summary>
        internal virtual MorphLoop BakeLoop() => null;

        /// <summary>The mesh to write to. Call <see cref="Show"/> afterward.</summary>
        private protected Mesh Output => mesh != null ? mesh : Replace(new Mesh());

        private protected MeshFilter Filter => filter != null ? filter : filter = GetComponent<MeshFilter>();

        private protected MeshRenderer Renderer =>
            meshRenderer != null ? meshRenderer : meshRenderer = GetComponent<MeshRenderer>();

        /// <summary>What the MeshFilter gets back when this is disabled or removed.</summary>
        private protected virtual Mesh Original => displaced;

        private protected abstract Material DefaultMaterial { get; }

        /// <summary>Moves on by this many seconds. Each frame does so by Time.deltaTime.</summary>
        public void Advance(float seconds)
        {
            Clock += seconds;
            Step(seconds);
        }

        internal static bool IsAsset(Mesh mesh) => mesh != null && mesh.hideFlags != Unsaved;

        private protected Mesh Replace(Mesh fresh)
        {
            DestroyMesh();
            fresh.name = GetType().Name;
            fresh.hideFlags = Unsaved;
            fresh.MarkDynamic();
            return mesh = fresh;
        }

        /// <summary>Tells the renderer and the collider that the mesh has changed.</summary>
        private protected void Show()
        {
            Version++;
            if (IsAsset(Filter.sharedMesh) && !Renderer.isPartOfStaticBatch)
            {
                displaced = Filter.sharedMesh;
            }

            SetFilter(Output);
            // Physics cooks a mesh only when it is assigned, and logs an error for an empty one.
            SetCollider(mesh.vertexCount > 0 ? mesh : null);
        }

        /// <summary>Gives the renderer a material if it has none, and returns how many it has.</summary>
        private protected int EnsureMaterials()
        {
            if (Renderer.sharedMaterial == null)
            {
                Renderer.sharedMaterial = DefaultMaterial;
            }

            Renderer.GetSharedMaterials(SharedMaterials);
            return Math.Max(SharedMaterials.Count, 1);
        }

        /// <summary>
        /// The renderer's properties, with those that others have set. Give them back with SetPropertyBlock.
        /// </summary>
        private protected MaterialPropertyBlock Properties()
        {
            Renderer.GetPropertyBlock(block ??= new MaterialPropertyBlock());
            return block;
        }

        private void SetFilter(Mesh shown)
        {
            // Static batching has put its own mesh there, of which the renderer draws a range.
            if (Filter.sharedMesh != shown && !Renderer.isPartOfStaticBatch)
            {
                Filter.sharedMesh = shown;
            }
        }

        private void SetCollider(Mesh solid)
        {
            if (!TryGetComponent(out MeshCollider collider) || IsAsset(collider.sharedMesh))
            {
                return;
            }

            collider.sharedMesh = null;
            collider.sharedMesh = solid;
        }

        private protected override void Release()
        {
            if (mesh == null)
            {
                return;
            }

            if (Filter != null && Renderer != null && !IsAsset(Filter.sharedMesh))
            {
                SetFilter(Original);
            }

            SetCollider(null);
            DestroyMesh();
        }

        private void DestroyMesh()
        {
            if (mesh != null && Application.isPlaying)
            {
                Destroy(mesh);
            }
            else if (mesh != null)
            {
                DestroyImmediate(mesh);
            }

            mesh = null;
        }

        /// <summary>Unity's message.</summary>
        protected void OnEnable() => Refresh();

        /// <summary>Unity's message. In edit mode it comes whenever the scene changes.</summary>
        protected void LateUpdate()
        {
            Advance(Application.IsPlaying(this) ? Time.deltaTime : 0);
            // Undo, and reverting a prefab, put back the empty reference that was saved.
            if (mesh != null && Filter.sharedMesh != mesh && !Renderer.isPartOfStaticBatch)
            {
                Show();
            }
        }
    }
}
