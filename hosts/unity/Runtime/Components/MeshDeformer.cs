using System;
using UnityEngine;

namespace Meshwright
{
    /// <summary>Bends, twists or ripples a copy of any mesh. UVs, colours and submeshes stay as they are.</summary>
    [ExecuteAlways, DefaultExecutionOrder(Order), AddComponentMenu("Meshwright/Mesh Deformer")]
    public sealed class MeshDeformer : DeformedMesh
    {
        /// <summary>The mesh at rest, which is never changed. By default it is the one in the MeshFilter.</summary>
        [Tooltip("The mesh at rest, which is never changed. It needs Read/Write enabled.")]
        public Mesh Source;

        [NonSerialized] private Mesh lastSource;
        [NonSerialized] private Mesh copied;

        private protected override Mesh Original => Source != null ? Source : lastSource;

        private protected override void Describe(Watch inputs)
        {
            // The inspector's Reset empties the field, which is then the only record of the object's own mesh.
            if (Source == null)
            {
                Source = IsAsset(Filter.sharedMesh) ? Filter.sharedMesh : lastSource;
            }

            lastSource = Source;
            inputs.Add(Source);
            base.Describe(inputs);
        }

        private protected override void BuildRest(NativeMesh into)
        {
            if (Source == null)
            {
                into.Clear();
                Output.Clear();
            }
            else if (Source != copied || Source.vertexCount != Output.vertexCount)
            {
                into.ReadFrom(Source);
                Replace(Instantiate(copied = Source));
            }
            else if (Deformers.Count == 0)
            {
                into.WritePoseTo(Output);
            }
        }

        private protected override void Release()
        {
            copied = null;
            base.Release();
        }
    }
}
