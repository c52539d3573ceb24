using System;
using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// Part of the level, indexed when an indicator first needs it and shared by all that refer to it.
    /// </summary>
    public abstract class IndicatorScenery : MeshwrightBehaviour
    {
        /// <summary>
        /// Skips looking for changes while playing, which takes time on each frame for each child. Rebuild() still
        /// works.
        /// </summary>
        [Tooltip("Skips looking for changes while playing, which takes time for each child on each frame.")]
        public bool Frozen;

        [NonSerialized] private int checkedInFrame = -1;

        /// <summary>Adds its version, after looking for changes at most once a frame.</summary>
        internal static void Add(IndicatorScenery scenery, Watch inputs)
        {
            var isOn = scenery != null && scenery.IsOn;
            if (isOn)
            {
                scenery.CatchUp();
            }

            inputs.Now.Write(isOn ? scenery.GetHashCode() : 0);
            inputs.Now.Write(isOn ? scenery.Version : 0);
        }

        /// <summary>
        /// Without its scenery, an indicator would hit through walls or sink into the ground unnoticed.
        /// </summary>
        private protected void RequireResult()
        {
            if (Problem != null)
            {
                throw new MeshwrightException($"{GetType().Name} on \"{name}\": {Problem}");
            }
        }

        private protected override void Release() => checkedInFrame = -1;

        private void CatchUp()
        {
            if (Application.IsPlaying(this) && checkedInFrame >= 0 && (Frozen || checkedInFrame == Time.frameCount))
            {
                return;
            }

            Refresh();
            checkedInFrame = Time.frameCount;
        }
    }
}
