using System.Collections.Generic;
using UnityEditor.AssetImporters;
using Object = UnityEngine.Object;

namespace Meshwright.Editor
{
    /// <summary>
    /// The assets of one mesh of a recipe. Scenes refer to them by identifier, so that is made of the mesh's name
    /// alone, and stays the same when other meshes come and go.
    /// </summary>
    internal sealed class ImportedAssets
    {
        private readonly AssetImportContext context;
        private readonly string name;
        private readonly Dictionary<string, int> counts = new Dictionary<string, int>();

        public ImportedAssets(AssetImportContext context, string name) => (this.context, this.name) = (context, name);

        public T Add<T>(T asset) where T : Object
        {
            var kind = typeof(T).Name;
            var number = counts[kind] = counts.TryGetValue(kind, out var earlier) ? earlier + 1 : 1;
            asset.name = number == 1 ? name : $"{name} {number}";
            context.AddObjectToAsset($"{name}/{kind}/{number}", asset);
            return asset;
        }

        public void Warn(string message) => context.LogImportWarning($"{context.assetPath}: \"{name}\" {message}");
    }
}
