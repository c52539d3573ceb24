using System;
using System.Collections.Generic;
using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// Notices that inputs have changed by comparing their words. Unlike OnValidate or setters, that sees every writer:
    /// scripts, the inspector, animation, undo and prefabs.
    /// </summary>
    internal sealed class Watch
    {
        private uint[] before = Array.Empty<uint>();
        private int length = -1;

        public WordWriter Now { get; } = new WordWriter();

        /// <summary>Whether what was written since <see cref="Begin"/> differs from the last time.</summary>
        public bool HasChanged()
        {
            var words = Now.Words;
            if (words.Length == length && words.SequenceEqual(before.AsSpan(0, length)))
            {
                return false;
            }

            if (before.Length < words.Length)
            {
                before = new uint[2 * words.Length];
            }

            words.CopyTo(before);
            length = words.Length;
            return true;
        }

        public void Begin() => Now.Clear();

        /// <summary>Makes the next comparison find a change.</summary>
        public void Forget() => length = -1;

        public void Add(Vector3 value) => Now.Write((Float3)value);

        public void Add(in Matrix4x4 value)
        {
            for (var column = 0; column < 4; column++)
            {
                Add(value.GetColumn(column));
            }
        }

        public void Add(Mesh mesh)
        {
            Now.Write(mesh == null ? 0 : mesh.GetHashCode());
            Now.Write(mesh == null ? 0 : mesh.vertexCount);
        }

        public void Add(List<IDeformer> stack)
        {
            Now.Write(stack.Count);
            foreach (var deformer in stack)
            {
                Now.WriteDeformer(deformer);
            }
        }
    }
}
