using System;
using System.IO;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>
    /// Imports a recipe as a prefab of ordinary meshes, materials, textures and animations, which need no native
    /// library. It takes .meshwright files, which are TOML, and can be chosen as the importer of a .toml or .json file.
    /// </summary>
    [ScriptedImporter(1, new[] { "meshwright" }, new[] { "toml", "json" })]
    internal sealed class RecipeImporter : ScriptedImporter
    {
        private const string LitShader = AssetFolder.Package + "Shaders/Lit.shader";

        public override void OnImportAsset(AssetImportContext context)
        {
            // A new version of the package may build other meshes.
            context.DependsOnSourceAsset(AssetFolder.Package + "package.json");
            context.DependsOnArtifact(LitShader);
            if (!Library.IsAvailable)
            {
                context.LogImportError($"{context.assetPath}: {Library.Problem}");
                return;
            }
            var file = Path.GetFullPath(FileUtil.GetPhysicalPath(context.assetPath));
            var syntax = file.EndsWith(".json", StringComparison.OrdinalIgnoreCase)
                ? RecipeSyntax.Json
                : RecipeSyntax.Toml;
            using var recipe = Recipe.Build(Convention.Unity, File.ReadAllBytes(file), syntax,
                Path.GetDirectoryName(file));
            foreach (var input in recipe.Inputs)
            {
                DependOn(context, Path.GetFullPath(input));
            }

            foreach (var warning in recipe.Warnings)
            {
                context.LogImportWarning($"{context.assetPath}: {warning}");
            }

            if (recipe.Error != null)
            {
                context.LogImportError($"{context.assetPath}: {recipe.Error}");
                return;
            }
            var root = new GameObject(Path.GetFileNameWithoutExtension(file));
            var shader = AssetDatabase.LoadAssetAtPath<Shader>(LitShader);
            foreach (var model in recipe.Models)
            {
                new ModelImport(new ImportedAssets(context, model.Name), model, shader).Build(root.transform);
            }

            context.AddObjectToAsset("root", root);
            context.SetMainObject(root);
        }

        private static void DependOn(AssetImportContext context, string file)
        {
            var inPackage = FileUtil.GetLogicalPath(file.Replace('\\', '/'));
            var path = inPackage.StartsWith("Packages/", StringComparison.Ordinal)
                ? inPackage
                : Path.GetRelativePath(".", file).Replace('\\', '/');
            if (path.StartsWith("Assets/", StringComparison.Ordinal) ||
                path.StartsWith("Packages/", StringComparison.Ordinal))
            {
                context.DependsOnSourceAsset(path);
            }
            else
            {
                context.LogImportWarning(
                    $"{context.assetPath}: {file} is outside the project, so reimport the recipe when it changes");
            }
        }
    }
}
