using System;
using System.Collections.Generic;

namespace Meshwright
{
    /// <summary>A mesh at rest, and the morph target to show at each of some evenly spaced times.</summary>
    public sealed class MorphLoop : NativeObject
    {
        /// <summary>Frames that look smooth, and stay well within what phones can morph.</summary>
        public const int DefaultFrames = Native.BoundDefaultFrames;

        internal MorphLoop(IntPtr made) : base(made)
        {
            Period = Native.LoopPeriod(this);
            Frames = Native.LoopFrames(this);
        }

        /// <summary>Seconds until the loop repeats.</summary>
        public float Period { get; }

        /// <summary>The morph target at full weight in each frame. Blend linearly, and from the last back to the first.</summary>
        public int[] Frames { get; }

        /// <summary>One period of a swaying banner.</summary>
        public static MorphLoop FromSway(Sway sway, Flag flag, int frames = DefaultFrames) =>
            new MorphLoop(Native.LoopFromSway(sway, flag, frames));

        /// <summary>The first <paramref name="period"/> seconds of the deformers' motion.</summary>
        public static MorphLoop FromDeformers(
            NativeMesh rest, IReadOnlyList<IDeformer> deformers, float period, int frames = DefaultFrames) =>
            new MorphLoop(Native.LoopFromDeformers(rest, deformers, period, frames));

        /// <summary>Replaces a mesh with the rest pose, with the loop's morph targets or without.</summary>
        public void GetMesh(NativeMesh into, bool withMorphs)
        {
            if (withMorphs)
            {
                Native.LoopMorphMesh(this, into);
            }
            else
            {
                Native.LoopRestMesh(this, into);
            }
        }

        /// <summary>Moves a mesh from <see cref="GetMesh"/> to what a player shows at <paramref name="time"/>.</summary>
        public void Pose(double time, NativeMesh mesh) => Native.LoopPose(this, time, mesh);

        /// <summary>The loop as textures <paramref name="width"/> texels wide or, with 0, as wide as suits it.</summary>
        public VertexTexture ToVertexTexture(Convention convention, int width = 0) =>
            new VertexTexture(Native.VertexTextureNew(convention, this, width));
    }

    /// <summary>
    /// A loop as textures, which a vertex shader reads to play it on any number of instances. The texels and uniforms are
    /// for Meshwright's shader functions, so they are in its own axes whatever the convention.
    /// </summary>
    public sealed class VertexTexture : NativeObject
    {
        private readonly VertexTextureInfo info;

        internal VertexTexture(IntPtr made) : base(made)
        {
            info = Native.VertexTextureInfo(this);
        }

        /// <summary>Texels in a row.</summary>
        public int Width => info.Width;

        /// <summary>Rows.</summary>
        public int Height => info.Height;

        /// <summary>Evenly spaced frames.</summary>
        public int Frames => info.Frames;

        /// <summary>Seconds until the loop repeats.</summary>
        public float Period => info.Period;

        /// <summary>A box around the whole motion.</summary>
        public Box3 Bounds => info.Bounds;

        /// <summary>Replaces a mesh with the rest pose. Its last UV set finds each vertex's texel.</summary>
        public void GetMesh(NativeMesh into) => Native.VertexTextureMesh(this, into);

        /// <summary>The texture of offsets as RGBA, row 0 first.</summary>
        public ushort[] GetOffsets()
        {
            var texels = new ushort[4 * Width * Height];
            Native.VertexTextureOffsets(this, texels);
            return texels;
        }

        /// <summary>The texture of normals in the same form, or nothing if the mesh has none.</summary>
        public ushort[] GetNormals()
        {
            var texels = new ushort[info.HasNormals ? 4 * Width * Height : 0];
            Native.VertexTextureNormals(this, texels);
            return texels;
        }

        /// <summary>Writes what the shader function <c>mw_playback</c> takes, and returns how many vectors that is.</summary>
        public int GetUniforms(double time, Span<Float4> into) => Native.VertexTextureUniforms(this, time, into);
    }

    /// <summary>What holds for a whole stack of deformers.</summary>
    public static class Deformers
    {
        /// <summary>Seconds until all of their tweens repeat together, or 0 if they have none. It throws if that is long.</summary>
        public static float Period(IReadOnlyList<IDeformer> deformers) => Native.DeformersPeriod(deformers);
    }
}
