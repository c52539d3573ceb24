using System;
using System.Collections.Generic;
using System.Linq;
using Checks;
using UnityDouble;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Meshwright.Tests
{
    /// <summary>Each test gets an empty scene, and fails if it leaks or logs what it did not expect.</summary>
    internal static class Sandbox
    {
        public static void Play(Action test) => Run(true, test);

        public static void Author(Action test) => Run(false, test);

        public static T Add<T>(Component parent = null) where T : Component
        {
            var created = new GameObject(typeof(T).Name);
            created.transform.SetParent(parent?.transform, false);
            return created.AddComponent<T>();
        }

        public static Mesh Shown(Component component) => component.GetComponent<MeshFilter>().sharedMesh;

        public static MaterialPropertyBlock Block(Component component)
        {
            var block = new MaterialPropertyBlock();
            component.GetComponent<Renderer>().GetPropertyBlock(block);
            return block;
        }

        public static void Logged(string text)
        {
            Check.True(Engine.Log.Count > 0 &&
                Engine.Log[0].Contains(text), $"\"{text}\" does not start the log: {string.Join("\n", Engine.Log)}");
            Engine.Log.RemoveAt(0);
        }

        public static void Near(Vector3 expected, Vector3 actual, float tolerance = 1e-4f) =>
            Check.True((expected - actual).magnitude <= tolerance, $"{actual} is not {expected}");

        public static IEnumerable<Vector3[]> Triangles(Mesh mesh, int submesh = 0)
        {
            var (positions, indices) = (mesh.vertices, mesh.GetIndices(submesh));
            return Enumerable.Range(0, indices.Length / 3)
                .Select(at => new[] { 0, 1, 2 }.Select(corner => positions[indices[3 * at + corner]]).ToArray());
        }

        /// <summary>
        /// The area, pointing out of the side that Unity draws: the one from which the corners run clockwise.
        /// </summary>
        public static Vector3 Front(Vector3[] corners) =>
            0.5f * Vector3.Cross(corners[1] - corners[0], corners[2] - corners[0]);

        public static float Area(Mesh mesh, int submesh = 0) =>
            Triangles(mesh, submesh).Sum(corners => Front(corners).magnitude);

        public static bool Holds(Bounds bounds, IEnumerable<Vector3> points) =>
            points.All(point => (Vector3.Min(Vector3.Max(point, bounds.min), bounds.max) - point).magnitude < 1e-4f);

        private static void Run(bool isPlaying, Action test)
        {
            Engine.Reset();
            Engine.IsPlaying = isPlaying;
            var before = Library.LiveObjects;
            try
            {
                test();
            }
            finally
            {
                Engine.CloseScene();
            }
            Check.Same(Array.Empty<string>(), Engine.Log, "the log");
            Check.Equal(before, Library.LiveObjects, "the count of native objects");
            Check.Equal(0, Engine.NativeAllocations, "the count of native arrays");
            var leaked = Engine.Live<Object>().Where(each => (each is Mesh || each is Material || each is Texture) &&
                !Engine.Assets.ContainsValue(each));
            Check.Same(Array.Empty<Object>(), leaked, "what leaked");
        }
    }
}
