using System;
using System.Collections.Generic;
using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// Makes the colliders of this object and its active children, and any lines, block indicators at every height. It
    /// takes boxes, spheres and capsules that are not triggers.
    /// </summary>
    [ExecuteAlways, DisallowMultipleComponent, AddComponentMenu("Meshwright/Indicator Walls")]
    public sealed class IndicatorWalls : IndicatorScenery
    {
        /// <summary>A wall through points.</summary>
        [Serializable]
        public sealed class Line
        {
            /// <summary>In this object's space.</summary>
            public List<Vector3> Points = new List<Vector3>();

            /// <summary>Joins the ends, and makes the inside solid.</summary>
            public bool Closed;
        }

        /// <summary>Where the indicators that use these walls lie.</summary>
        [Tooltip("Where the indicators that use these walls lie: Xz on the ground, or Xy in a 2D game.")]
        public ShapePlane Plane = ShapePlane.Xz;

        /// <summary>Walls through points, for what has no box, sphere or capsule collider.</summary>
        [Tooltip("Walls through points in this object's space, for what has no box, sphere or capsule collider.")]
        public List<Line> Lines = new List<Line>();
        private readonly List<Collider> colliders = new List<Collider>();
        private readonly List<Solid> solids = new List<Solid>();
        [NonSerialized] private Walls index;

        internal static Walls Index(IndicatorWalls walls, ShapePlane plane)
        {
            if (walls == null || !walls.IsOn)
            {
                return null;
            }

            walls.RequireResult();
            if (walls.Plane != plane)
            {
                throw new MeshwrightException(
                    $"its plane is {plane}, but that of the walls on \"{walls.name}\" is {walls.Plane}");
            }

            return walls.index;
        }

        private protected override void Describe(Watch inputs)
        {
            inputs.Now.Write((int)Plane);
            inputs.Add(transform.localToWorldMatrix);
            foreach (var line in Lines)
            {
                inputs.Now.Write(line.Closed ? -line.Points.Count : line.Points.Count);
                foreach (var point in line.Points)
                {
                    inputs.Add(point);
                }
            }
            solids.Clear();
            GetComponentsInChildren(false, colliders);
            foreach (var collider in colliders)
            {
                if (!collider.enabled || collider.isTrigger)
                {
                    continue;
                }

                var solid = Solid.Of(collider);
                solids.Add(solid);
                solid.AddTo(inputs);
            }
        }

        private protected override void Build()
        {
            var walls = new List<Wall>();
            foreach (var line in Lines)
            {
                var points = line.Points.ConvertAll(point => (Float2)InPlan(transform.TransformPoint(point)));
                walls.Add(line.Closed ? Wall.FromPolygon(points) : Wall.FromPolyline(points));
            }
            foreach (var solid in solids)
            {
                solid.AddWalls(InPlan, walls);
            }

            Keep(ref index, new Walls(Convention.Unity, walls, Plane));
        }

        private Vector2 InPlan(Vector3 point) => new Vector2(point.x, Plane == ShapePlane.Xz ? point.z : point.y);

        private protected override void Release()
        {
            Keep(ref index, null);
            base.Release();
        }

        private void OnDrawGizmosSelected()
        {
            foreach (var line in Lines)
            {
                var count = line.Points.Count;
                for (var at = line.Closed ? 0 : 1; at < count; at++)
                {
                    Gizmos.DrawLine(transform.TransformPoint(line.Points[(at + count - 1) % count]),
                        transform.TransformPoint(line.Points[at]));
                }
            }
        }
    }
}
