using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public class Renderer : Component
    {
        [SerializeField] private Material[] materials = { null };
        private readonly MaterialPropertyBlock block = new MaterialPropertyBlock();
        /// <summary>Set by a test.</summary>
        public bool isPartOfStaticBatch { get; set; }
        public bool enabled { get; set; } = true;
        public Material[] sharedMaterials { get => materials.ToArray(); set => materials = value.ToArray(); }

        public Material sharedMaterial
        {
            get => materials.Length > 0 ? materials[0] : null;
            set => materials = materials.Skip(1).Prepend(value).ToArray();
        }

        public void GetSharedMaterials(List<Material> m)
        {
            m.Clear();
            foreach (var material in materials)
            {
                m.Add(material);
            }
        }

        public bool HasPropertyBlock() => !block.isEmpty;
        public void GetPropertyBlock(MaterialPropertyBlock properties) => block.CopyTo(properties);
        public void SetPropertyBlock(MaterialPropertyBlock properties) => properties.CopyTo(block);
    }

    public class MeshRenderer : Renderer { }

    public enum SkinQuality { Auto = 0, Bone2 = 2 }

    public class SkinnedMeshRenderer : Renderer
    {
        private readonly Dictionary<int, float> weights = new Dictionary<int, float>();
        public Mesh sharedMesh { get; set; }
        public Transform[] bones { get; set; } = Array.Empty<Transform>();
        public Transform rootBone { get; set; }
        public Bounds localBounds { get; set; }
        public SkinQuality quality { get; set; }
        public bool updateWhenOffscreen { get; set; }
        public float GetBlendShapeWeight(int index) => weights.GetValueOrDefault(Checked(index));
        public void SetBlendShapeWeight(int index, float value) => weights[Checked(index)] = value;
        private int Checked(int index) =>
            index < sharedMesh.blendShapeCount ? index : throw new IndexOutOfRangeException();
    }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 1;
        public int direction { get; set; } = 1;
    }

    public class MeshCollider : Collider
    {
        [SerializeField] private Mesh mesh;
        /// <summary>
        /// For tests: the bounds of the mesh as it was cooked, which happens only when it is assigned.
        /// </summary>
        [NonSerialized] public Bounds Cooked;

        public Mesh sharedMesh
        {
            get => mesh;
            set
            {
                if (value != null && value.vertexCount < 3)
                {
                    Debug.LogError("A collision mesh must have at least three distinct vertices.");
                }

                (mesh, Cooked) = (value, value == mesh ? Cooked : value == null ? default : value.bounds);
            }
        }
    }

    public sealed class Terrain : Component
    {
        public TerrainData terrainData { get; set; }
    }

    public sealed class TerrainData : Object
    {
        private float[,] heights;
        public Vector3 size { get; set; }
        public int heightmapResolution => heights.GetLength(0);
        public Vector3 heightmapScale =>
            new Vector3(size.x / (heightmapResolution - 1), size.y, size.z / (heightmapResolution - 1));

        public float[,] GetHeights(int xBase, int yBase, int width, int height) =>
            (xBase, yBase, width, height) == (0, 0, heightmapResolution, heightmapResolution)
                ? (float[,])heights.Clone()
                : throw new NotSupportedException();

        public void SetHeights(int xBase, int yBase, float[,] heights)
        {
            this.heights = heights;
            UnityDouble.Engine.Live<Terrain>().Where(terrain => terrain.terrainData == this).ToList()
                .ForEach(TerrainCallbacks.Raise);
        }
    }

    public static class TerrainCallbacks
    {
        public delegate void HeightmapChangedCallback(Terrain terrain, RectInt heightRegion, bool synched);
        public static event HeightmapChangedCallback heightmapChanged;
        internal static void Raise(Terrain terrain) => heightmapChanged?.Invoke(terrain, default, true);
    }

    public enum WrapMode { Loop = 2 }

    public struct Keyframe
    {
        public Keyframe(float time, float value, float inTangent, float outTangent) =>
            (this.time, this.value, this.inTangent, this.outTangent) = (time, value, inTangent, outTangent);
        public float time { get; }
        public float value { get; }
        public float inTangent { get; }
        public float outTangent { get; }
    }

    public class AnimationCurve
    {
        public AnimationCurve(params Keyframe[] keys) => this.keys = keys;
        public Keyframe[] keys { get; }

        /// <summary>A cubic Hermite spline, which holds its value where a tangent is infinite.</summary>
        public float Evaluate(float time)
        {
            var (a, b) = (keys.Last(key => key.time <= time), keys.First(key => key.time > time));
            var (span, t) = (b.time - a.time, (time - a.time) / (b.time - a.time));
            if (float.IsInfinity(a.outTangent) || float.IsInfinity(b.inTangent))
            {
                return a.value;
            }

            return a.value + (b.value - a.value) * t * t * (3 - 2 * t) +
                span * t * (1 - t) * ((1 - t) * a.outTangent - t * b.inTangent);
        }
    }

    public sealed class AnimationClip : Object
    {
        /// <summary>For tests.</summary>
        public readonly Dictionary<(string Path, string Property), AnimationCurve> Curves =
            new Dictionary<(string, string), AnimationCurve>();
        public bool legacy { get; set; }
        public WrapMode wrapMode { get; set; }
        public void SetCurve(string relativePath, Type type, string propertyName, AnimationCurve curve) =>
            Curves.Add((relativePath, propertyName), curve);
    }

    public sealed class Animation : Component
    {
        public AnimationClip clip { get; set; }
        public bool playAutomatically { get; set; }
    }
}
