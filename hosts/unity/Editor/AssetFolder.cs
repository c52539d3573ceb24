using System;
using System.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace Meshwright.Editor
{
    /// <summary>Saves new assets, and never over one that exists.</summary>
    internal static class AssetFolder
    {
        public const string Default = "Assets/Meshwright Assets";
        public const string Package = "Packages/com.meshwright.toolkit/";

        /// <summary>What Unity refuses in an asset's name on any system.</summary>
        private const string Forbidden = "/\\?<>:*|\"";

        public static void Create(string folder)
        {
            var names = Names(folder);
            for (var depth = 1; depth < names.Length; depth++)
            {
                var parent = string.Join("/", names.Take(depth));
                if (!AssetDatabase.IsValidFolder($"{parent}/{names[depth]}"))
                {
                    AssetDatabase.CreateFolder(parent, names[depth]);
                }
            }
        }

        public static T Save<T>(T asset, string folder, string name) where T : Object
        {
            Create(folder);
            var file = string.Concat(name.Select(letter => Forbidden.Contains(letter) ? '_' : letter))
                .TrimStart('.', ' ');
            var extension = asset is UnityEngine.Material ? "mat" : "asset";
            AssetDatabase.CreateAsset(asset,
                AssetDatabase.GenerateUniqueAssetPath($"{string.Join("/", Names(folder))}/{file}.{extension}"));
            return asset;
        }

        private static string[] Names(string folder)
        {
            var names = folder.Replace('\\', '/').Split('/', StringSplitOptions.RemoveEmptyEntries)
                .Select(name => name.Trim()).ToArray();
            if (names.FirstOrDefault() != "Assets" ||
                names.Any(name => name == "" || name[0] == '.' || name.Any(Forbidden.Contains)))
            {
                throw new MeshwrightException($"\"{folder}\" must be a folder in Assets, such as \"{Default}\"");
            }

            return names;
        }
    }
}
