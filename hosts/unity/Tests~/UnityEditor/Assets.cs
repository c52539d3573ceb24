using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityDouble;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed class AssetDatabase
    {
        public static bool IsValidFolder(string path) => path == "Assets" || Engine.Assets.ContainsKey(path + "/");

        public static string CreateFolder(string parentFolder, string newFolderName)
        {
            Engine.Assets.Add(InFolder($"{parentFolder}/{newFolderName}") + "/", new Object());
            return "";
        }

        public static string GenerateUniqueAssetPath(string path) => Enumerable.Range(0, int.MaxValue)
            .Select(n => n == 0 ? path : path.Insert(path.LastIndexOf('.'), $" {n}"))
                .First(free => !Engine.Assets.ContainsKey(free));

        /// <summary>Unity would replace an asset that is there, which here throws.</summary>
        public static void CreateAsset(Object asset, string path)
        {
            if (EditorUtility.IsPersistent(asset) || asset.hideFlags != HideFlags.None ||
                asset is Material != path.EndsWith(".mat"))
            {
                throw new InvalidOperationException($"Creating the asset at {path} failed.");
            }

            Engine.Assets.Add(InFolder(path), asset);
            asset.name = Path.GetFileNameWithoutExtension(path);
        }

        public static string GetAssetPath(Object assetObject) =>
            Engine.Assets.FirstOrDefault(entry => entry.Value == assetObject).Key ?? "";

        public static T LoadAssetAtPath<T>(string assetPath) where T : Object =>
            (T)Engine.Imported(assetPath.Substring(Engine.PackagePath.Length), text => new Shader(text));

        private static string InFolder(string path) =>
            IsValidFolder(path.Substring(0, path.LastIndexOf('/')))
                ? path
                : throw new InvalidOperationException($"{path} is in no folder.");
    }

    public class FileUtil
    {
        public static string GetPhysicalPath(string logicalPath) =>
            logicalPath.Replace(Engine.PackagePath, Engine.Package + "/");
        public static string GetLogicalPath(string path) => path.Replace(Engine.Package + "/", Engine.PackagePath);
    }

    public enum BuildTarget { WebGL = 20, StandaloneLinux64 = 24 }

    public class AssetImporter : Object
    {
        public string assetPath { get; internal set; }
    }

    public sealed class PluginImporter : AssetImporter
    {
        public static PluginImporter[] GetImporters(BuildTarget platform) => platform == BuildTarget.WebGL
            ? Array.Empty<PluginImporter>()
            : new[] { new PluginImporter { assetPath = Engine.PackagePath + "Plugins/linux/libmeshwright_ffi.so" } };
    }
}

namespace UnityEditor.AssetImporters
{
    public abstract class ScriptedImporter : AssetImporter
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string[] exts, string[] overrideExts) { }
    }

    /// <summary>The constructor and the two collections are for tests.</summary>
    public class AssetImportContext
    {
        public readonly Dictionary<string, Object> Objects = new Dictionary<string, Object>();
        public readonly List<string> Dependencies = new List<string>();

        public AssetImportContext(string assetPath) => this.assetPath = assetPath;

        public string assetPath { get; }
        public Object mainObject { get; private set; }
        public void AddObjectToAsset(string identifier, Object obj) => Objects.Add(identifier, Engine.AddAsset(obj));
        public void SetMainObject(Object obj) => mainObject = Objects.ContainsValue(obj)
            ? obj
            : throw new InvalidOperationException("It must be added first.");
        public void DependsOnSourceAsset(string path) => Dependencies.Add(path);
        public void DependsOnArtifact(string path) => Dependencies.Add(path);
        public void LogImportError(string msg, Object obj = null) => Debug.LogError(msg);
        public void LogImportWarning(string msg, Object obj = null) => Debug.LogWarning(msg);
    }
}

namespace UnityEditor.Build.Reporting
{
    public struct BuildSummary
    {
        public BuildTarget platform { get; internal set; }
    }

    public sealed class BuildReport
    {
        /// <summary>For tests.</summary>
        public BuildReport(BuildTarget platform) => summary = new BuildSummary { platform = platform };
        public BuildSummary summary { get; }
    }
}

namespace UnityEditor.Build
{
    public interface IProcessSceneWithReport
    {
        int callbackOrder { get; }
        void OnProcessScene(UnityEngine.SceneManagement.Scene scene, Reporting.BuildReport report);
    }
}
