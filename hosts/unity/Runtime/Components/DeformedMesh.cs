using System;
using System.Collections.Generic;
using UnityEngine;

namespace Meshwright
{
    /// <summary>A mesh at rest, and the deformers that reshape it.</summary>
    public abstract class DeformedMesh : GeneratedMesh
    {
        /// <summary>Applied in order, in the object's own space. Any number in them can be a tween.</summary>
        [SerializeReference, Tooltip("Applied in order, in the object's own space. Any number in them can be a tween.")]
        public List<IDeformer> Deformers = new List<IDeformer>();

        [NonSerialized] private NativeMesh rest, posed;
        [NonSerialized] private bool isTweened;
        [NonSerialized] private double posedAt;

        internal override bool Moves => isTweened;

        internal override MorphLoop BakeLoop() =>
            MorphLoop.FromDeformers(rest, Deformers, Meshwright.Deformers.Period(Deformers));

        private protected override Material DefaultMaterial => Materials.OfPipeline;

        /// <summary>Fills <paramref name="into"/>, and gives the output the same vertices.</summary>
        private protected abstract void BuildRest(NativeMesh into);

        private protected override void Describe(Watch inputs)
        {
            inputs.Add(Deformers);
            inputs.Now.Write(EnsureMaterials());
        }

        private protected sealed override void Build()
        {
            isTweened = IsTweened();
            posedAt = double.NaN;
            BuildRest(Reuse(ref rest));
            if (Deformers.Count == 0)
            {
                Show();
            }
        }

        private protected sealed override void Animate(float seconds)
        {
            var time = Moves ? Clock : 0;
            if (Deformers.Count == 0 || time == posedAt)
            {
                return;
            }

            Reuse(ref posed).SetDeformed(rest, Deformers, time);
            posed.WritePoseTo(Output);
            posedAt = time;
            Show();
        }

        private bool IsTweened()
        {
            try
            {
                return Meshwright.Deformers.Period(Deformers) > 0;
            }
            catch (MeshwrightException)
            {
                // Tweens that never repeat together can be played, though not baked. Posing tells of any other fault.
                return true;
            }
        }

        private protected override void Release()
        {
            Keep(ref rest, null);
            Keep(ref posed, null);
            base.Release();
        }
    }
}
