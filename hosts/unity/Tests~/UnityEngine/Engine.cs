using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityDouble;
using UnityEngine;
using Object = UnityEngine.Object;

[assembly: InternalsVisibleTo("UnityEditor")]

namespace UnityDouble
{
    /// <summary>What a test uses to play the engine's part.</summary>
    public static class Engine
    {
        public const string PackagePath = "Packages/com.meshwright.toolkit/";

        public static readonly Dictionary<string, Object> Assets = new Dictionary<string, Object>();
        public static readonly List<string> Log = new List<string>();
        internal static readonly List<Object> Objects = new List<Object>(), Doomed = new List<Object>();

        /// <summary>The package's real folder.</summary>
        public static string Package { get; set; }
        public static bool IsPlaying { get; set; }
        /// <summary>Native arrays and mesh data that have not been disposed.</summary>
        public static int NativeAllocations { get; internal set; }

        public static T[] Live<T>() => Objects.OfType<T>().ToArray();

        public static void Frame(float seconds = 1f / 60)
        {
            (Time.deltaTime, Time.time, Time.frameCount) = (seconds, Time.time + seconds, Time.frameCount + 1);
            for (var index = 0; index < Objects.Count; index++)
            {
                if (Objects[index] is MonoBehaviour script && !script.HasStarted && (script.HasStarted = true))
                {
                    script.Send("Start");
                }
            }
            Broadcast("Update");
            Broadcast("LateUpdate");
            foreach (var doomed in Doomed)
            {
                Object.DestroyImmediate(doomed);
            }

            Doomed.Clear();
        }

        /// <summary>Each script is disabled, made again from what the editor keeps of it, and enabled.</summary>
        public static void ReloadDomain()
        {
            var scripts = Live<MonoBehaviour>();
            Array.ForEach(scripts, script => script.Notify(mayRun: false));
            Array.ForEach(Serializer.Reload(scripts), script => script.Notify());
        }

        /// <summary>The object as it would come back from a scene or prefab file.</summary>
        public static GameObject SaveAndLoad(GameObject original) => Serializer.Duplicate(original, isSaved: true);

        public static void CloseScene()
        {
            Live<GameObject>().Where(each => each.transform.parent == null).ToList().ForEach(root => root.Die());
            Frame();
        }

        public static void Reset()
        {
            Assets.Clear();
            Objects.Clear();
            Log.Clear();
            NativeAllocations = 0;
        }

        public static T AddAsset<T>(T asset) where T : Object => (T)(Assets[$"Assets/{Guid.NewGuid()}"] = asset);

        /// <summary>One whose main texture and colour are named as URP's are.</summary>
        public static Material StockMaterial() =>
            AddAsset(new Material(
                AddAsset(new Shader("[MainTexture] _BaseMap (\"\", 2D)\n[MainColor] _BaseColor (\"\", Color)"))));

        public static Action Receiver(object script, string message)
        {
            for (var type = script.GetType(); type != null; type = type.BaseType)
            {
                var method = type.GetMethod(message,
                    BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly);
                if (method != null)
                {
                    return (Action)method.CreateDelegate(typeof(Action), script);
                }
            }
            return null;
        }

        internal static Object Imported(string path, Func<string, Object> import) =>
            Assets.TryGetValue(PackagePath + path, out var asset)
            ? asset
            : Assets[PackagePath + path] = import(File.ReadAllText(Path.Combine(Package, path)));

        private static void Broadcast(string message)
        {
            for (var index = 0; index < Objects.Count; index++)
            {
                (Objects[index] as MonoBehaviour)?.Send(message);
            }
        }
    }
}

namespace UnityEngine
{
    public class Application
    {
        public static bool isPlaying => Engine.IsPlaying;
        public static bool IsPlaying(Object obj) => Engine.IsPlaying;
    }

    public class Time
    {
        public static float deltaTime { get; internal set; }
        public static float time { get; internal set; }
        public static int frameCount { get; internal set; }
    }

    public class Debug
    {
        public static void LogError(object message, Object context = null) => Engine.Log.Add($"error: {message}");
        public static void LogWarning(object message, Object context = null) => Engine.Log.Add($"warning: {message}");
    }

    public sealed class Gizmos
    {
        public static void DrawLine(Vector3 from, Vector3 to) { }
    }

    /// <summary>The text is a key to a stored copy, and no real JSON.</summary>
    public static class JsonUtility
    {
        private static readonly List<object> Stored = new List<object>();

        public static string ToJson(object obj)
        {
            Stored.Add(Activator.CreateInstance(obj.GetType()));
            new Serializer().Copy(obj, Stored.Last());
            return (Stored.Count - 1).ToString();
        }

        public static void FromJsonOverwrite(string json, object objectToOverwrite)
        {
            if (json != "{}")
            {
                new Serializer().Copy(Stored[int.Parse(json)], objectToOverwrite);
            }
        }
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public string path => "Assets/Level.unity";
        public GameObject[] GetRootGameObjects() =>
            Array.FindAll(Engine.Live<GameObject>(), each => each.transform.parent == null);
    }
}
