using System;
using System.Collections.Generic;

namespace Meshwright
{
    /// <summary>What a recipe made. Disposing of it frees its nodes' meshes and vertex textures.</summary>
    public sealed class Recipe : NativeObject
    {
        private readonly RecipeContents contents;
        private readonly List<NativeObject> owned = new List<NativeObject>();

        private Recipe(Convention convention, ReadOnlySpan<byte> file, RecipeSyntax syntax, string folder)
            : base(Native.RecipeNew(convention))
        {
            try
            {
                Native.RecipeBuild(this, file, syntax, folder);
            }
            catch (MeshwrightException mistake) when (mistake.Status == Status.BadRecipe)
            {
                Error = mistake.Message;
            }
            contents = Native.RecipeContents(this);
            var meshes = new Dictionary<int, NativeMesh>();
            foreach (RecipeModel model in contents.Models)
            {
                foreach (RecipeNode node in model.Nodes)
                {
                    if (node.MeshIndex >= 0 && !meshes.ContainsKey(node.MeshIndex))
                    {
                        Native.RecipeMesh(this, node.MeshIndex, meshes[node.MeshIndex] = Own(new NativeMesh(convention)));
                    }
                    node.Mesh = meshes.GetValueOrDefault(node.MeshIndex);
                    if (node.VertexTextureIndex >= 0)
                    {
                        node.VertexTexture = Own(new VertexTexture(Native.RecipeVertexTexture(this, node.VertexTextureIndex)));
                    }
                }
            }
        }

        /// <summary>What is wrong with the recipe and on which line, or null if it was built.</summary>
        public string Error { get; }

        /// <summary>Every file that was read or looked for, even by a build that failed.</summary>
        public string[] Inputs => contents.Inputs;

        /// <summary>What was missing from a model file, and which meshes came out empty.</summary>
        public string[] Warnings => contents.Warnings;

        /// <summary>One for each of the recipe's meshes, in the order written. With an <see cref="Error"/>, it throws that.</summary>
        public RecipeModel[] Models => Error == null ? contents.Models : throw new MeshwrightException(Error, Status.BadRecipe);

        /// <summary>Builds the recipe in <paramref name="file"/>, whose paths start from <paramref name="folder"/>. It writes no file.</summary>
        public static Recipe Build(Convention convention, ReadOnlySpan<byte> file, RecipeSyntax syntax, string folder) =>
            new Recipe(convention, file, syntax, folder);

        /// <inheritdoc/>
        protected override void Dispose(bool disposing)
        {
            if (disposing)
            {
                owned.ForEach(each => each.Dispose());
            }
            base.Dispose(disposing);
        }

        private T Own<T>(T made) where T : NativeObject
        {
            owned.Add(made);
            return made;
        }
    }

    public sealed partial class RecipeNode
    {
        /// <summary>The mesh that is shown here, or null. Nodes may share one.</summary>
        public NativeMesh Mesh { get; internal set; }

        /// <summary>The texture that moves the mesh, or null.</summary>
        public VertexTexture VertexTexture { get; internal set; }
    }
}
