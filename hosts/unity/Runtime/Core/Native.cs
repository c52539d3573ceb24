using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Meshwright
{
    // What the generated calls build on.
    internal static unsafe partial class Native
    {
        /// <summary>Why the library cannot be used, or null if it can.</summary>
        internal static string Probe()
        {
            int version;
            try
            {
                meshwright_abi_version(&version);
            }
            catch (Exception error) when (error is TypeLoadException || error is BadImageFormatException)
            {
                return $"Meshwright's native library `{LibraryName}` could not be loaded on {RuntimeInformation.OSDescription}, "
                    + $"{RuntimeInformation.ProcessArchitecture}. Making meshes or testing hits at run time needs it, and baked "
                    + "assets do not. Install a package that has the library for this platform, or build it with "
                    + "`cargo build --profile library -p meshwright-ffi` and put it beside the program or among Unity's plug-ins. "
                    + $"The loader said: {error.Message}";
            }
            return version == BoundAbiVersion
                ? null
                : $"Meshwright's native library has ABI version {version}, and these bindings need {BoundAbiVersion}. "
                    + "Take both from one release. Unity keeps an old library loaded until it is restarted.";
        }

        internal static Exception NotLinked() => new DllNotFoundException("this player was built without it");

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static void Check(Status status)
        {
            if (status != Status.Ok)
            {
                Throw(status);
            }
        }

        private static void Throw(Status status) => throw new MeshwrightException(LastError(), status);

        private static byte[] Utf8(string text, string name) =>
            Encoding.UTF8.GetBytes((text ?? throw new ArgumentNullException(name)) + '\0');
    }

    /// <summary>A pointer and a count, as the library takes and lends arrays.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal readonly unsafe struct RawSpan
    {
        private readonly IntPtr items;
        private readonly IntPtr count;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal RawSpan(void* items, nint count)
        {
            this.items = (nint)items;
            this.count = count;
        }

        internal T[] ToArray<T>() where T : unmanaged => new ReadOnlySpan<T>((void*)items, (int)count).ToArray();
    }
}
