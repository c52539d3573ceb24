using System;

namespace Meshwright
{
    /// <summary>A wave prepared for one flag. It never changes, so any number of instances and threads can share it.</summary>
    public sealed class WavingFlag : NativeObject
    {
        private static readonly WaveInstance DefaultInstance = new WaveInstance();

        /// <summary>Works out all that depends on neither time nor wind.</summary>
        public WavingFlag(Flag flag, Wave wave) : base(Native.WavingFlagNew(flag, wave))
        {
        }

        /// <summary>Replaces a mesh with the flag at rest, to pose or to give to a shader.</summary>
        public void GetMesh(NativeMesh into) => Native.WavingFlagMesh(this, into);

        /// <summary>Sets the positions and normals of a mesh from <see cref="GetMesh"/>. The instance may be null.</summary>
        public void Pose(double time, WaveInstance instance, NativeMesh mesh) =>
            Native.WavingFlagPose(this, time, instance ?? DefaultInstance, mesh);

        /// <summary>A box that holds every vertex at any time, phase and wind.</summary>
        public Box3 GetBounds(Convention convention) => Native.WavingFlagBounds(this, convention);

        /// <summary>Writes what the shader function <c>mw_wave</c> takes, and returns how many vectors that is.</summary>
        public int GetUniforms(double time, Span<Float4> into) => Native.WavingFlagUniforms(this, time, into);

        /// <summary>One period as morph targets.</summary>
        public MorphLoop Bake(int frames = MorphLoop.DefaultFrames) => new MorphLoop(Native.LoopFromWave(this, frames));
    }
}
