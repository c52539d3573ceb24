using System;
using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// A component that builds something from its fields, and builds it again when they change. What it builds lives
    /// only while it is enabled. Unity disables it before each domain reload, so nothing outlives one.
    /// </summary>
    public abstract class MeshwrightBehaviour : MonoBehaviour
    {
        // Unity carries even private fields through a domain reload, unless they are readonly or marked.
        private readonly Watch watch = new Watch();

        /// <summary>
        /// Why there is no result, such as a parameter out of range or a missing library. Null if all is well.
        /// </summary>
        [field: NonSerialized]
        public string Problem { get; private set; }

        /// <summary>How many times the result has changed.</summary>
        [field: NonSerialized]
        internal int Version { get; private protected set; }

        /// <summary>Unlike isActiveAndEnabled, this is true before OnEnable, for scripts that wake earlier.</summary>
        internal bool IsOn => enabled && gameObject.activeInHierarchy;

        /// <summary>Catches up with changes now. Otherwise that happens by itself, before the frame is drawn.</summary>
        public void Refresh() => Step(0);

        /// <summary>
        /// Builds from nothing, after a change that cannot be seen from here, such as to a mesh's vertices.
        /// </summary>
        public void Rebuild()
        {
            OnDisable();
            Refresh();
        }

        /// <summary>
        /// Whether the field at this property path has no effect at present, so that the inspector hides it.
        /// </summary>
        internal virtual bool Ignores(string path) => false;

        /// <summary>Adds all that the result depends on.</summary>
        private protected abstract void Describe(Watch inputs);

        private protected abstract void Build();

        private protected virtual void Animate(float seconds)
        {
        }

        private protected void Step(float seconds)
        {
            if (!IsOn)
            {
                return;
            }

            if (!Library.IsAvailable)
            {
                Fail(Library.Problem);
                return;
            }
            try
            {
                watch.Begin();
                Describe(watch);
                if (watch.HasChanged())
                {
                    Version++;
                    Build();
                }
                Animate(seconds);
                Problem = null;
            }
            catch (MeshwrightException error)
            {
                Fail(error.Message);
            }
        }

        private void Fail(string problem)
        {
            // One message is enough while a slider is dragged through bad values.
            if (Problem == null && Application.IsPlaying(this))
            {
                Debug.LogError($"{GetType().Name} on \"{name}\": {problem}", this);
            }
            else if (Problem == null)
            {
                Debug.LogWarning($"{GetType().Name} on \"{name}\": {problem}", this);
            }
            // The cure may be something that is not watched, so each frame tries again.
            OnDisable();
            Problem = problem;
        }

        /// <summary>
        /// Puts a new native object, or null, in <paramref name="field"/>, and frees the one that was there.
        /// </summary>
        private protected static T Keep<T>(ref T field, T value) where T : class, IDisposable
        {
            field?.Dispose();
            return field = value;
        }

        private protected static NativeMesh Reuse(ref NativeMesh field) => field ??= new NativeMesh(Convention.Unity);

        /// <summary>Frees everything that was built.</summary>
        private protected abstract void Release();

        /// <summary>Unity's message.</summary>
        protected void OnDisable()
        {
            Release();
            watch.Forget();
            Problem = null;
            Version++;
        }
    }
}
