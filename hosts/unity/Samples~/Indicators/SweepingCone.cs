using System.Collections.Generic;
using UnityEngine;

namespace Meshwright.Samples
{
    /// <summary>
    /// A cone that turns among balls, which swell when it hits them. The one behind the wall never does.
    /// </summary>
    public sealed class SweepingCone : MonoBehaviour
    {
        private const float BallRadius = 0.25f;
        private readonly List<Transform> balls = new List<Transform>();
        private SkillIndicator cone;

        private void Start()
        {
            cone = Place(new GameObject("Cone"), Vector3.zero).AddComponent<SkillIndicator>();
            cone.Area.Shape = new Sector { Radius = 5, Angle = 70 };
            cone.Walls = Place(GameObject.CreatePrimitive(PrimitiveType.Cube), new Vector3(0, 0.5f, 2))
                .AddComponent<IndicatorWalls>();
            for (var angle = 0; angle < 360; angle += 45)
            {
                var at = Quaternion.Euler(0, angle, 0) * new Vector3(0, 0, 4);
                balls.Add(Place(GameObject.CreatePrimitive(PrimitiveType.Sphere), at).transform);
            }
        }

        private void Update()
        {
            cone.transform.localRotation = Quaternion.Euler(0, 40 * Time.time, 0);
            cone.Progress = Mathf.Repeat(Time.time, 1);
            var cast = cone.Cast;
            foreach (var ball in balls)
            {
                ball.localScale = (cast.Hits(ball.position, BallRadius) ? 4 : 2) * BallRadius * Vector3.one;
            }
        }

        private GameObject Place(GameObject child, Vector3 at)
        {
            child.transform.SetParent(transform, false);
            child.transform.localPosition = at;
            return child;
        }
    }
}
