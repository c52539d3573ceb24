using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// Copies another renderer's blend shape weights to this object's, since an animation reaches only the renderer
    /// that it was made for. It needs no native library.
    /// </summary>
    [ExecuteAlways, DefaultExecutionOrder(1000), RequireComponent(typeof(SkinnedMeshRenderer))]
    [AddComponentMenu("Meshwright/Blend Shape Follower")]
    public sealed class BlendShapeFollower : MonoBehaviour
    {
        /// <summary>The renderer that is animated.</summary>
        public SkinnedMeshRenderer Source;

        private void LateUpdate()
        {
            var own = GetComponent<SkinnedMeshRenderer>();
            if (Source == null || Source.sharedMesh == null || own.sharedMesh == null)
            {
                return;
            }

            var count = Mathf.Min(Source.sharedMesh.blendShapeCount, own.sharedMesh.blendShapeCount);
            for (var shape = 0; shape < count; shape++)
            {
                own.SetBlendShapeWeight(shape, Source.GetBlendShapeWeight(shape));
            }
        }
    }
}
