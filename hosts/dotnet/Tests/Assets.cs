using System;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Text;
using Checks;

namespace Meshwright.Tests
{
    // What an editor makes once and saves.
    internal static class Assets
    {
        private static Recipe Build(string meshes, string folder = "examples") =>
            Recipe.Build(Convention.Unity, Encoding.UTF8.GetBytes($"version = 1\n{meshes}"), RecipeSyntax.Toml, folder);

        [Test]
        private static void AWireframesMapCarriesVertexData()
        {
            using var mesh = new NativeMesh(Convention.Unity);
            mesh.SetShape(new Ring(), new ShapeOptions { Extrude = 1, Segments = 7 });
            var (old, oldIndices) = (mesh.ToArray<Float3>(VertexChannel.Position), mesh.IndicesToArray());
            mesh.Set(old, oldIndices, new[] { 6, oldIndices.Length - 6 });
            var wireframe = new Wireframe { Edges = Edges.All };
            int[] newToOld = mesh.ApplyWireframe(wireframe);
            Check.Same(oldIndices, mesh.IndicesToArray().Select(index => newToOld[index]));
            Check.Same(newToOld.Select(index => old[index]), mesh.ToArray<Float3>(VertexChannel.Position));
            Check.Equal((1, 6), (mesh.Info.UvSets, mesh.GetSubmesh(0).IndexCount));

            // In the texture, the middle of each edge is line and the middle of each face is not.
            var (labels, indices, texels) = (mesh.ToArray<Vector2>(VertexChannel.Uv(0)), mesh.IndicesToArray(), wireframe.LineCoverage(256));
            byte At(Vector2 uv) => texels[(int)(uv.Y * 255.9f) * 256 + (int)(uv.X * 255.9f)];
            for (int i = 0; i < indices.Length; i += 3)
            {
                var (a, b, c) = (labels[indices[i]], labels[indices[i + 1]], labels[indices[i + 2]]);
                Check.Equal((255, 255, 255, 0), (At((a + b) / 2), At((b + c) / 2), At((c + a) / 2), At((a + b + c) / 3)));
            }
        }

        [Test]
        private static void ComputedNormalsAndTangentsAreUnitys()
        {
            // Clockwise from above, with U along +X and V along +Z. Its last vertex repeats its first.
            using var mesh = new NativeMesh(Convention.Unity);
            Float2[] uvs = { new(0, 0), new(0, 1), new(1, 0), new(0, 0) };
            mesh.Set(Array.ConvertAll(uvs, uv => new Float3(3 * uv.X, 0, uv.Y)), new[] { 3, 1, 2 }, uvs: uvs);
            Check.Same(new[] { 0, 1, 2 }, mesh.Apply(new Weld()));
            mesh.Apply(new Normals());
            mesh.Apply(new Tangents());
            Check.Equal(Vector3.UnitY, mesh.ToArray<Vector3>(VertexChannel.Normal)[0]);
            Check.Equal(new Vector4(1, 0, 0, -1), mesh.ToArray<Vector4>(VertexChannel.Tangent)[0]);
        }

        [Test]
        private static void ConvexPiecesLeaveARingsHoleOpen()
        {
            using var mesh = new NativeMesh(Convention.Unity);
            mesh.SetShape(new Ring { Radius = 2, InnerRadius = 1 }, new ShapeOptions { Plane = ShapePlane.Xz, Segments = 8 });
            NativeMesh[] pieces = mesh.ConvexPieces(ShapePlane.Xz, 0.5f);
            Check.Equal(8, pieces.Length);
            foreach (NativeMesh piece in pieces)
            {
                Check.True(piece.Info.Bounds.Size.Y == 0.5f && ((Vector3)piece.Info.Bounds.Center).Length() > 1);
                piece.Dispose();
            }
        }

        [Test]
        private static void BakedTexelsAndMorphsGiveTheLivePose()
        {
            using var waving = new WavingFlag(new Flag { Columns = 6, Rows = 4 }, new Wave());
            using MorphLoop loop = waving.Bake(8);
            using VertexTexture texture = loop.ToVertexTexture(Convention.Unity, 16);
            using NativeMesh live = new(Convention.Unity), morphed = new(Convention.Unity), played = new(Convention.Unity);
            waving.GetMesh(live);
            waving.Pose(loop.Period * 3 / 8, null, live);
            loop.GetMesh(morphed, withMorphs: true);
            texture.GetMesh(played);
            Check.Equal(("frame 3", 8), (morphed.MorphName(loop.Frames[3]), morphed.Info.MorphTargets));

            Vector3[] posed = live.ToArray<Vector3>(VertexChannel.Position), rest = played.ToArray<Vector3>(VertexChannel.Position);
            Vector3[] changes = morphed.ToArray<Vector3>(VertexChannel.MorphPosition(loop.Frames[3]));
            Vector2[] uvs = played.ToArray<Vector2>(VertexChannel.Uv(played.Info.UvSets - 1));
            var (uniforms, texels) = (new Float4[3], texture.GetOffsets());
            texture.GetUniforms(0, uniforms);
            for (int i = 0; i < posed.Length; i++)
            {
                Near.Point(posed[i], rest[i] + changes[i]);
                // As a Unity shader does it: V is flipped going in, and Z coming out.
                int texel = 4 * (((int)((1 - uvs[i].Y) * texture.Height) + 3) * texture.Width + (int)(uvs[i].X * texture.Width));
                Vector4 share = new Vector4(texels[texel], texels[texel + 1], texels[texel + 2], 0) / ushort.MaxValue;
                Vector4 offset = uniforms[1] + share * ((Vector4)uniforms[2] - uniforms[1]);
                Near.Point(posed[i], rest[i] + new Vector3(offset.X, offset.Y, -offset.Z));
            }
            Check.Equal(texels.Length, texture.GetNormals().Length);
        }

        [Test]
        private static void SwayClothAndDeformersBakeToo()
        {
            var flag = new Flag { Columns = 4, Rows = 3 };
            var stack = new[] { new Twist { Angle = new NumberTween { To = 90, Duration = 2, Looping = Looping.Yoyo } } };
            using NativeMesh rest = new(Convention.Unity), live = new(Convention.Unity), played = new(Convention.Unity);
            rest.SetFlag(flag);
            using MorphLoop twisting = MorphLoop.FromDeformers(rest, stack, Deformers.Period(stack), 4);
            twisting.GetMesh(played, withMorphs: false);
            twisting.Pose(1, played);
            live.SetDeformed(rest, stack, 1);
            Near.Box(live.Info.Bounds.Min, live.Info.Bounds.Max, played.Info.Bounds);
            Check.Equal((4f, 0f), (twisting.Period, Deformers.Period(new[] { new Twist() })));

            using var template = new ClothTemplate(rest, new[] { 0, 4 }, new ClothSettings { Period = 1 });
            using MorphLoop cloth = template.Bake(Convention.Unity, 5, new[] { new Pole().ToCollider(flag, Convention.Unity) });
            using MorphLoop swaying = MorphLoop.FromSway(new Sway { Period = 6 }, flag);
            Check.Equal((1f, 5, 6f, 64), (cloth.Period, cloth.Frames.Length, swaying.Period, swaying.Frames.Length));
        }

        [Test]
        private static void ARecipesShapesFaceForwardWhateverItIsFor()
        {
            foreach (string engine in new[] { "unity", "godot" })
            {
                using Recipe recipe = Build($"for = '{engine}'\n[meshes.'flèche']\nshape = 'lane'\nlength = 5\nwidth = 2\nplane = 'xz'");
                RecipeModel model = recipe.Models.Single();
                Check.Equal("flèche", model.Name);
                Near.Box(new(-1, 0, 0), new(1, 0, 5), model.Nodes.Single().Mesh.Info.Bounds);
            }
        }

        [Test]
        private static void ARecipesFlagHasItsMaterialsAndItsMotion()
        {
            const string Flag = "flag = 'wave'\ncolumns = 4\nrows = 2\nframes = 6\nmaterial = { color = '#ff000080' }";
            using Recipe recipe = Build($"[meshes.morphs]\n{Flag}\npole = true\n[meshes.texture]\n{Flag}\nbake = 'vat'");
            RecipeModel model = recipe.Models[0];
            RecipeChannel keys = model.Animations.Single().Channels.Single();
            RecipeNode flag = model.Nodes[keys.Node];
            RecipeMaterial material = model.Materials[flag.Materials.Single()];
            Check.Equal((2, 6, NodeProperty.MorphWeights), (model.Nodes.Length, flag.Mesh.Info.MorphTargets, keys.Property));
            Check.Equal((7, 2f, 42), (keys.Times.Length, keys.Times.Last(), keys.Values.Length));
            Check.Equal((1f, AlphaMode.Blend, true, -1), (material.Color.X, material.AlphaMode, material.TwoSided, material.ColorTexture.Image));

            RecipeNode textured = recipe.Models[1].Nodes.Single();
            Check.Equal((6, 0, 2), (textured.VertexTexture.Frames, textured.Mesh.Info.MorphTargets, textured.Mesh.Info.UvSets));
        }

        // Unity's importers mirror X: (x, y, z) arrives as (−x, y, z), and a quaternion as (x, −y, −z, w).
        [Test]
        private static void AModelFileStandsAsUnitysImportersWouldHaveIt()
        {
            using Recipe recipe = Build("[meshes.arm]\nmodel = 'arm.gltf'", "hosts/dotnet/Tests");
            RecipeModel model = recipe.Models.Single();
            Matrix4x4 World(int index, bool animated)
            {
                RecipeNode node = model.Nodes[index];
                RecipeChannel keys = model.Animations[0].Channels.SingleOrDefault(channel => animated && channel.Node == index);
                float[] turn = keys?.Values[4..] ?? new[] { node.Rotation.X, node.Rotation.Y, node.Rotation.Z, node.Rotation.W };
                return Matrix4x4.CreateFromQuaternion(new Quaternion(turn[0], turn[1], turn[2], turn[3]))
                    * Matrix4x4.CreateTranslation(node.Position) * (node.Parent < 0 ? Matrix4x4.Identity : World(node.Parent, animated));
            }

            RecipeNode skinned = model.Nodes.Single(node => node.Mesh != null);
            Matrix4x4 bind = System.Runtime.InteropServices.MemoryMarshal.Cast<float, Matrix4x4>(skinned.InverseBinds)[0];
            Vector3 corner = skinned.Mesh.ToArray<Vector3>(VertexChannel.Position)[0];
            // In the file it is at (2, 2, 3), on a joint at (1, 2, 3) that makes a quarter turn about Y.
            Near.Point(new(-2, 2, 3), Vector3.Transform(corner, bind * World(skinned.Joints[0], false)));
            Near.Point(new(-1, 2, 2), Vector3.Transform(corner, bind * World(skinned.Joints[0], true)));

            // Its UV is (0.25, 0.5), scaled by (2, 3) and moved by (0.125, 0.25), with V down.
            RecipeTexture texture = model.Materials[skinned.Materials[0]].ColorTexture;
            Vector2 uv = skinned.Mesh.ToArray<Vector2>(VertexChannel.Uv(0))[0] * texture.Scale + texture.Offset;
            Check.Equal((new Vector2(0.625f, 1 - 1.75f), TextureEdge.Clamp), (uv, texture.WrapU));
            Check.Equal("PNG", Encoding.ASCII.GetString(model.Images[texture.Image].Bytes, 1, 3));
        }

        [Test]
        private static void ABadRecipeSaysWhereAndStillListsItsInputs()
        {
            using Recipe missing = Build("[meshes.jar]\nmodel = 'nowhere.obj'");
            Check.Same(new[] { Path.Combine("examples", "nowhere.obj") }, missing.Inputs);
            Check.Throws<MeshwrightException>(() => _ = missing.Models, "line 3, column 9: ");
            using Recipe misspelt = Build("[meshes.a]\nshape = 'disc'\nradis = 1");
            Check.True(misspelt.Error.Contains("did you mean `radius`?"), misspelt.Error);
            using Recipe empty = Recipe.Build(Convention.Unity, Encoding.Unicode.GetBytes(
                "\uFEFF{\"version\": 1, \"meshes\": {\"a\": {\"shape\": \"disc\", \"radius\": 0}}}"), RecipeSyntax.Json, "");
            Check.True(empty.Error == null && empty.Warnings.Single().Contains("no area"));
        }

        [Test]
        private static void TheExamplesBuildAndLeaveNothingBehind()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            int before = Library.LiveObjects;
            foreach (string path in Directory.GetFiles("examples", "*.toml"))
            {
                using Recipe recipe = Recipe.Build(Convention.Unity, File.ReadAllBytes(path), RecipeSyntax.Toml, "examples");
                RecipeNode[] shown = recipe.Models.SelectMany(model => model.Nodes).Where(node => node.Mesh != null).ToArray();
                Check.True(shown.Length >= recipe.Models.Length && shown.All(node => node.Materials.Length == node.Mesh.Info.SubmeshCount));
            }
            Check.True(Library.LiveObjects <= before);
        }
    }
}
