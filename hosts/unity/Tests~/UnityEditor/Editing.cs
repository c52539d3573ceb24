using System;
using System.Collections.Generic;
using System.Linq;
using UnityDouble;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class Undo
    {
        private static readonly List<(int Group, Action Revert)> Steps = new List<(int, Action)>();
        private static int group;

        public static void IncrementCurrentGroup() => group++;
        public static void SetCurrentGroupName(string name) { }
        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name) =>
            Steps.Add((group, () => Object.DestroyImmediate(objectToUndo)));

        public static void RecordObject(Object objectToUndo, string name)
        {
            var before = Serializer.Snapshot(objectToUndo);
            Steps.Add((group, () => new Serializer().Copy(before, objectToUndo)));
        }

        public static T AddComponent<T>(GameObject gameObject) where T : Component
        {
            var added = gameObject.AddComponent<T>();
            RegisterCreatedObjectUndo(added, "Add Component");
            return added;
        }

        public static void DestroyObjectImmediate(Object objectToUndo)
        {
            var (owner, before) = (((Component)objectToUndo).gameObject, Serializer.Snapshot(objectToUndo));
            Object.DestroyImmediate(objectToUndo);
            Steps.Add((group, () =>
            {
                var again = (MonoBehaviour)owner.Attach(before.GetType());
                new Serializer().Copy(before, again);
                again.Notify();
            }
            ));
        }

        public static void PerformUndo()
        {
            var last = Steps.Last().Group;
            Steps.Where(step => step.Group == last).Reverse().ToList().ForEach(step => step.Revert());
            Steps.RemoveAll(step => step.Group == last);
        }
    }

    public sealed class Selection
    {
        public static Object[] objects { get; set; } = Array.Empty<Object>();
        public static GameObject[] gameObjects => objects.OfType<GameObject>().Where(each => each != null).ToArray();
    }

    public static class ObjectFactory
    {
        public static GameObject CreateGameObject(string name, params Type[] types)
        {
            var created = new GameObject(name);
            Array.ForEach(types, type => created.AddComponent(type));
            Undo.RegisterCreatedObjectUndo(created, name);
            return created;
        }

        public static void PlaceGameObject(GameObject go, GameObject parent = null)
        {
            go.transform.SetParent(parent?.transform, false);
            Selection.objects = new Object[] { go };
        }
    }

    public sealed class GameObjectUtility
    {
        public static string GetUniqueNameForSibling(Transform parent, string name) =>
            Enumerable.Range(0, int.MaxValue).Select(n => n == 0 ? name : $"{name} ({n})")
                .First(free => parent.Find(free) == null);
    }

    public sealed class PrefabUtility
    {
        public static void RecordPrefabInstancePropertyModifications(Object targetObject) { }
    }

    public class EditorUtility
    {
        public static bool IsPersistent(Object target) => Engine.Assets.ContainsValue(target);

        public static bool DisplayDialog(string title, string message, string ok)
        {
            Engine.Log.Add($"dialog: {message}");
            return true;
        }
    }

    public sealed class EditorApplication
    {
        public delegate void CallbackFunction();
        public static CallbackFunction update;
        /// <summary>Set by a test.</summary>
        public static double timeSinceStartup { get; set; }
    }

    public class MeshUtility
    {
        public static Mesh.MeshDataArray AcquireReadOnlyMeshData(Mesh mesh) => new Mesh.MeshDataArray(mesh.Buffers);
    }

    public class AnimationUtility
    {
        public static string CalculateTransformPath(Transform targetTransform, Transform root) =>
            targetTransform == root
                ? ""
                : $"{CalculateTransformPath(targetTransform.parent, root)}/{targetTransform.name}".TrimStart('/');

        public static void SetAnimationClips(Animation animation, AnimationClip[] clips)
        {
            if (clips.Any(clip => !clip.legacy))
            {
                Debug.LogWarning("An Animation component takes only legacy clips.");
            }
        }
    }
}
