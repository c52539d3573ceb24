using System;
using System.Runtime.InteropServices;

namespace Meshwright
{
    /// <summary>
    /// An object in the native library. Dispose of it to free its memory at once, or else the finalizer does. Separate
    /// objects work from separate threads, and any number may read one. Changing one that is in use throws.
    /// </summary>
    public abstract class NativeObject : SafeHandle
    {
        /// <summary>Stands for null, which the marshaller refuses.</summary>
        internal static readonly NativeObject None = new Nothing();

        private protected NativeObject(IntPtr made) : base(IntPtr.Zero, true)
        {
            SetHandle(made);
            Library.CountObjects(IsInvalid ? 0 : 1);
        }

        /// <inheritdoc/>
        public sealed override bool IsInvalid => handle == IntPtr.Zero;

        /// <inheritdoc/>
        protected sealed override bool ReleaseHandle()
        {
            if (!IsInvalid)
            {
                Native.Free(handle);
                Library.CountObjects(-1);
            }
            return true;
        }

        private sealed class Nothing : NativeObject
        {
            internal Nothing() : base(IntPtr.Zero)
            {
            }
        }
    }
}
