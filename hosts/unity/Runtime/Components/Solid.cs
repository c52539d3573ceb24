using System;
using System.Collections.Generic;
using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// A collider in world space, scaled as Unity's physics scales it: all within <see cref="Radius"/> of a box, which
    /// is a line for a capsule and a point for a sphere.
    /// </summary>
    internal readonly struct Solid
    {
        public readonly Vector3 Center;
        /// <summary>From the centre to the box's faces. A capsule has only the first.</summary>
        public readonly Vector3 A, B, C;
        public readonly float Radius;

        private Solid(Vector3 center, float radius, Vector3 a = default, Vector3 b = default, Vector3 c = default) =>
            (Center, Radius, A, B, C) = (center, radius, a, b, c);

        public static Solid Of(Collider collider)
        {
            var place = collider.transform;
            var (turn, scale) = (place.rotation, place.lossyScale);
            float Stretch(int axis) => Math.Abs(scale[axis % 3]);
            Vector3 Along(int axis, float length) => turn * new Vector3 { [axis] = length };

            switch (collider)
            {
                case SphereCollider sphere:
                    var most = Math.Max(Stretch(0), Math.Max(Stretch(1), Stretch(2)));
                    return new Solid(place.TransformPoint(sphere.center), sphere.radius * most);
                case CapsuleCollider capsule:
                    var axis = capsule.direction;
                    var radius = capsule.radius * Math.Max(Stretch(axis + 1), Stretch(axis + 2));
                    var half = Math.Max(0.5f * capsule.height * Stretch(axis) - radius, 0);
                    return new Solid(place.TransformPoint(capsule.center), radius, Along(axis, half));
                case BoxCollider box:
                    var size = 0.5f * Vector3.Scale(box.size, scale);
                    return new Solid(place.TransformPoint(box.center), 0, Along(0, size.x), Along(1, size.y),
                        Along(2, size.z));
                default:
                    throw new MeshwrightException(
                        $"the {collider.GetType().Name} on \"{collider.name}\" is no box, sphere or capsule");
            }
        }

        public void AddTo(Watch inputs)
        {
            inputs.Add(Center);
            inputs.Add(A);
            inputs.Add(B);
            inputs.Add(C);
            inputs.Now.Write(Radius);
        }

        /// <summary>Adds its outline as seen along the axis that <paramref name="inPlan"/> drops.</summary>
        public void AddWalls(Func<Vector3, Vector2> inPlan, List<Wall> walls)
        {
            var (center, length) = (inPlan(Center), inPlan(A));
            var reaches = new List<Vector2> { length, inPlan(B), inPlan(C) };
            if (Radius > 0)
            {
                var across = Radius * Vector2.Perpendicular(length).normalized;
                walls.Add(Wall.FromPillar(new Pillar { Center = center + length, Radius = Radius }));
                if (across == Vector2.zero)
                {
                    return;
                }

                walls.Add(Wall.FromPillar(new Pillar { Center = center - length, Radius = Radius }));
                reaches.Add(across);
            }
            reaches.RemoveAll(reach => reach == Vector2.zero);
            if (reaches.Count > 0)
            {
                walls.Add(Outline(center, reaches));
            }
        }

        /// <summary>
        /// A box's shadow has each of the box's axes for a side twice, in the order of their directions.
        /// </summary>
        private static Wall Outline(Vector2 center, List<Vector2> reaches)
        {
            reaches = reaches.ConvertAll(reach => reach.y > 0 || reach.y == 0 && reach.x > 0 ? reach : -reach);
            reaches.Sort((a, b) => (a.y * b.x).CompareTo(a.x * b.y));
            var offset = Vector2.zero;
            foreach (var reach in reaches)
            {
                offset -= reach;
            }

            var corners = new List<Float2>();
            foreach (var sign in new[] { 2f, -2f })
            {
                foreach (var reach in reaches)
                {
                    corners.Add(center + (offset += sign * reach));
                }
            }
            return reaches.Count == 1 ? Wall.FromPolyline(corners) : Wall.FromPolygon(corners);
        }
    }
}
