using System.Collections.Generic;
using UnityEngine;

namespace Meshwright
{
    /// <summary>Unity's colliders as cloth takes them, in lists that are reused.</summary>
    internal sealed class ClothColliders
    {
        private readonly List<ClothCollider> pool = new List<ClothCollider>(), current = new List<ClothCollider>();

        public List<ClothCollider> InWorld(float scale, List<Collider> colliders) => RelativeTo(null, scale, colliders);

        public List<ClothCollider> RelativeTo(Transform anchor, float scale, List<Collider> colliders)
        {
            Vector3 Place(Vector3 point) => anchor == null ? point / scale : anchor.InverseTransformPoint(point);

            current.Clear();
            foreach (var collider in colliders)
            {
                if (collider == null || !collider.enabled || !collider.gameObject.activeInHierarchy)
                {
                    continue;
                }

                if (!(collider is SphereCollider || collider is CapsuleCollider))
                {
                    throw new MeshwrightException(
                        $"the {collider.GetType().Name} on \"{collider.name}\" is no sphere or capsule");
                }

                if (pool.Count == current.Count)
                {
                    pool.Add(new ClothCollider { Shape = ColliderShape.Capsule });
                }

                var (solid, next) = (Solid.Of(collider), pool[current.Count]);
                (next.At, next.To, next.Radius) = (Place(solid.Center - solid.A), Place(solid.Center + solid.A),
                    solid.Radius / scale);
                current.Add(next);
            }
            return current;
        }
    }
}
