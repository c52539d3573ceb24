using System;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>
    /// A loop as two textures, which the Meshwright/Lit shader plays with no script and no native library.
    /// </summary>
    internal sealed class BakedMotion
    {
        private readonly VertexTexture motion;

        public BakedMotion(VertexTexture motion)
        {
            this.motion = motion;
            (Offsets, Normals) = (Texture(motion.GetOffsets()), Texture(motion.GetNormals()));
        }

        public Texture2D Offsets { get; }

        public Texture2D Normals { get; }

        /// <summary>
        /// Puts a mesh with the same vertices at rest, and each one's texel in its second UV channel.
        /// </summary>
        public void Prepare(Mesh mesh)
        {
            using var rest = new NativeMesh(Convention.Unity);
            motion.GetMesh(rest);
            rest.WritePoseTo(mesh);
            mesh.SetUVs(1, rest.ToArray<Vector2>(VertexChannel.Uv(rest.Info.UvSets - 1)));
            mesh.bounds = motion.Bounds;
        }

        public void Prepare(Material material)
        {
            material.SetPlayback(motion);
            material.SetTexture("_MwOffsets", Offsets);
            material.SetTexture("_MwNormals", Normals);
        }

        /// <summary>
        /// WebGL and many phones have no 16-bit integer colours, and half floats would lose five bits.
        /// </summary>
        private Texture2D Texture(ushort[] texels)
        {
            var values = Array.ConvertAll(texels, texel => texel / (float)ushort.MaxValue);
            Array.Resize(ref values, 4 * motion.Width * motion.Height);
            var texture = new Texture2D(motion.Width, motion.Height, TextureFormat.RGBAFloat, false, true);
            texture.filterMode = FilterMode.Point;
            texture.SetPixelData(values, 0);
            texture.Apply();
            return texture;
        }
    }
}
