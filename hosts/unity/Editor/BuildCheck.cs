using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Meshwright.Editor
{
    /// <summary>Warns of each component that will be built into a player which has no native library.</summary>
    internal sealed class BuildCheck : IProcessSceneWithReport
    {
        public int callbackOrder => 0;

        public void OnProcessScene(Scene scene, BuildReport report)
        {
            // Entering play mode processes scenes too, with no report.
            if (report == null)
            {
                return;
            }

            var platform = report.summary.platform;
            if (PluginImporter.GetImporters(platform).Any(plugin => plugin.assetPath.Contains("meshwright_ffi")))
            {
                return;
            }

            foreach (var component in scene.GetRootGameObjects()
                .SelectMany(root => root.GetComponentsInChildren<GeneratedMesh>(true)))
            {
                Debug.LogWarning(
                    $"{component.GetType().Name} on \"{component.name}\" in {scene.path} needs Meshwright's " +
                    $"native library, and there is none for {platform}. Bake it, or import a recipe in its place.");
            }
        }
    }
}
