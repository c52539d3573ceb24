using System;
using System.Collections.Generic;

namespace Meshwright
{
    /// <summary>A mesh prepared as cloth. It never changes, and its instances share it.</summary>
    public sealed class ClothTemplate : NativeObject
    {
        /// <summary>Cloth that is a flag, held by the flag's pins.</summary>
        public ClothTemplate(Flag flag, ClothSettings cloth) : base(Native.ClothTemplateFromFlag(flag, cloth))
        {
        }

        /// <summary>Cloth that is any mesh, held at the vertices <paramref name="pins"/>. Vertices at one position move as one.</summary>
        public ClothTemplate(NativeMesh mesh, ReadOnlySpan<int> pins, ClothSettings cloth)
            : base(Native.ClothTemplateFromMesh(mesh, pins, cloth))
        {
        }

        /// <summary>Replaces a mesh with the cloth at rest, for an instance to write into.</summary>
        public void GetMesh(NativeMesh into) => Native.ClothTemplateMesh(this, into);

        /// <summary>A box in the anchor's space that holds the cloth however it moves.</summary>
        public Box3 GetBounds(Convention convention) => Native.ClothTemplateBounds(this, convention);

        /// <summary>One period of settled motion as morph targets.</summary>
        public MorphLoop Bake(
            Convention convention,
            int frames = MorphLoop.DefaultFrames,
            IReadOnlyList<ClothCollider> colliders = null,
            Float3? wind = null) =>
            new MorphLoop(Native.LoopFromCloth(convention, this, frames, colliders, wind));
    }

    /// <summary>One piece of cloth in motion. Colliders and wind are in world space. No method makes garbage.</summary>
    public sealed class ClothInstance : NativeObject
    {
        /// <summary>Cloth at rest, anchored at the world's origin. Each <paramref name="variation"/> meets different gusts.</summary>
        public ClothInstance(Convention convention, ClothTemplate template, int variation = 0)
            : base(Native.ClothNew(convention, template, variation))
        {
        }

        /// <summary>Has the pins travel to a new place over the next steps, so that the cloth trails behind them.</summary>
        public void MoveTo(Float3 position, Float4 rotation) => Native.ClothMoveTo(this, position, rotation);

        /// <summary>Puts the whole cloth in a new place at once, with no jolt.</summary>
        public void Teleport(Float3 position, Float4 rotation) => Native.ClothTeleport(this, position, rotation);

        /// <summary>
        /// Feeds a frame's time, of which over a tenth of a second is dropped. <paramref name="wind"/> is a velocity that
        /// replaces the cloth's own.
        /// </summary>
        /// <returns>How many fixed steps that made. With none, the mesh need not be written again.</returns>
        public int Advance(float seconds, IReadOnlyList<ClothCollider> colliders = null, Float3? wind = null) =>
            Native.ClothAdvance(this, seconds, colliders, wind);

        /// <summary>Simulates all of <paramref name="seconds"/>, as to settle a flag before it is first seen.</summary>
        public void Run(double seconds, IReadOnlyList<ClothCollider> colliders = null, Float3? wind = null) =>
            Native.ClothRun(this, seconds, colliders, wind);

        /// <summary>Moves the vertices of a mesh from <see cref="ClothTemplate.GetMesh"/>, in the anchor's space.</summary>
        public void Write(NativeMesh mesh) => Native.ClothWrite(this, mesh);
    }
}
