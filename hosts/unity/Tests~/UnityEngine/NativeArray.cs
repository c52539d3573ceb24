using System;
using System.Runtime.InteropServices;
using UnityDouble;

namespace Unity.Collections
{
    public enum Allocator { Persistent = 4 }

    /// <summary>Bytes that can be taken away, as by Unity's safety handles.</summary>
    internal sealed class Memory
    {
        public byte[] Bytes = Array.Empty<byte>();
        public int Length, Version;
        public Span<byte> Span => Bytes.AsSpan(0, Length);

        /// <summary>Unity does not clear new buffers, so these are filled with NaN.</summary>
        public void Resize(int length)
        {
            if (Bytes.Length < length)
            {
                Bytes = new byte[2 * length];
            }

            (Length, Version) = (length, Version + 1);
            Span.Fill(0xff);
        }

        public void CopyFrom(Memory other)
        {
            Resize(other.Length);
            other.Span.CopyTo(Span);
        }
    }

    public struct NativeArray<T> : IDisposable where T : struct
    {
        private readonly Memory memory;
        private readonly int version;
        private readonly bool isReadOnly;

        internal NativeArray(Memory memory, bool isReadOnly) =>
            (this.memory, version, this.isReadOnly) = (memory, memory.Version, isReadOnly);

        public NativeArray(int length, Allocator allocator) : this(new T[length], allocator) { }

        public NativeArray(T[] array, Allocator allocator) : this(Holding(array), false) => Engine.NativeAllocations++;

        public Span<T> AsSpan() => isReadOnly ? throw new InvalidOperationException("The array is read-only.") : Items;
        public ReadOnlySpan<T> AsReadOnlySpan() => Items;
        public T[] ToArray() => Items.ToArray();

        public void Dispose()
        {
            _ = Items;
            memory.Version++;
            Engine.NativeAllocations--;
        }

        private Span<T> Items => version == memory.Version ? MemoryMarshal.Cast<byte, T>(memory.Span)
            : throw new ObjectDisposedException(nameof(NativeArray<T>));

        internal static Memory Holding(T[] array)
        {
            var bytes = MemoryMarshal.AsBytes(array.AsSpan()).ToArray();
            return new Memory { Bytes = bytes, Length = bytes.Length };
        }
    }
}
