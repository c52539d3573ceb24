using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Meshwright
{
    /// <summary>
    /// Parameters as the 32-bit words that the library takes. Equal parameters have equal words, so they also tell
    /// whether anything has changed. Reuse one, and it makes no garbage.
    /// </summary>
    public sealed partial class WordWriter
    {
        // Deeper than the library takes, and far short of the end of the stack.
        private const int MostOpenLists = 64;

        [ThreadStatic]
        private static WordWriter forCalls;

        private int[] buffer = new int[256];
        private int count;
        private int openLists;

        /// <summary>All that has been written since <see cref="Clear"/>.</summary>
        public ReadOnlySpan<uint> Words => MemoryMarshal.Cast<int, uint>(buffer.AsSpan(0, count));

        internal int[] Buffer => buffer;

        internal int Count => count;

        /// <summary>Starts again.</summary>
        public void Clear() => count = openLists = 0;

        /// <summary>Appends the words of <paramref name="value"/>, which an error calls <paramref name="name"/>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Write(Parameters value, string name = "value") => (value ?? throw IsNull(name)).WriteTo(this);

        /// <summary>Appends one word.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Write(int value) => Append(1) = value;

        /// <summary>Appends one word.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public unsafe void Write(float value) => Write(*(int*)&value);

        /// <summary>Appends one word.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Write(bool value) => Write(value ? 1 : 0);

        /// <summary>Appends two words.</summary>
        public void Write(Float2 value)
        {
            Write(value.X);
            Write(value.Y);
        }

        /// <summary>Appends three words.</summary>
        public void Write(Float3 value)
        {
            Write(value.X);
            Write(value.Y);
            Write(value.Z);
        }

        /// <summary>Appends four words.</summary>
        public void Write(Float4 value)
        {
            Write(new Float3(value.X, value.Y, value.Z));
            Write(value.W);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static WordWriter ForCall()
        {
            WordWriter words = forCalls ??= new WordWriter();
            words.Clear();
            return words;
        }

        // The library's counts have no sign, so its own message would name a number in the billions.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static int Unsigned(int value, string name) => value >= 0 ? value : throw IsNegative(value, name);

        /// <summary>The first of some new words, which are to be overwritten.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal ref int Append(int words)
        {
            int first = count;
            if ((count = first + words) > buffer.Length)
            {
                Grow();
            }
            return ref buffer[first];
        }

        internal void Pad(int words)
        {
            for (int word = 0; word < words; word++)
            {
                Write(0);
            }
        }

        internal int BeginList(int length, string name)
        {
            if (++openLists > MostOpenLists)
            {
                throw new MeshwrightException($"`{name}` is nested too deeply, or holds itself", Status.TooLarge);
            }
            Write(length);
            return length;
        }

        internal void EndList() => openLists--;

        private void Grow() => Array.Resize(ref buffer, 2 * count);

        private static MeshwrightException IsNegative(int value, string name) =>
            new MeshwrightException($"`{name}` must not be negative, but is {value}");

        private static MeshwrightException IsNull(string name) => new MeshwrightException($"`{name}` is null", Status.BadPointer);
    }
}
