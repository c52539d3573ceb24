using System;
using System.Collections.Generic;

// Unity does not serialise nullable values, lists of lists or arrays in options, so parameters use these.
namespace Meshwright
{
    /// <summary>A value, or none. Assign a value to set it, and <c>default</c> to clear it.</summary>
    [Serializable]
    public struct Optional<T>
    {
        /// <summary>Whether there is a value.</summary>
        public bool HasValue;

        /// <summary>The value, if there is one.</summary>
        public T Value;

        /// <summary>Holds <paramref name="value"/>.</summary>
        public Optional(T value) => (HasValue, Value) = (true, value);

        /// <summary>Holds <paramref name="value"/>.</summary>
        public static implicit operator Optional<T>(T value) => new Optional<T>(value);
    }

    /// <summary>A list inside a list. Any list converts to it.</summary>
    [Serializable]
    public sealed class Row<T>
    {
        /// <summary>The items.</summary>
        public List<T> Items = new List<T>();

        internal int Count => Items?.Count ?? 0;

        internal T this[int index] => Items[index];

        /// <summary>Shares <paramref name="items"/>.</summary>
        public static implicit operator Row<T>(List<T> items) => new Row<T> { Items = items };
    }

    /// <summary>Two values.</summary>
    [Serializable]
    public struct Array2<T>
    {
        /// <summary>One of the values.</summary>
        public T X, Y;

        /// <summary>Takes each value.</summary>
        public Array2(T x, T y) => (X, Y) = (x, y);
    }

    /// <summary>Three values.</summary>
    [Serializable]
    public struct Array3<T>
    {
        /// <summary>One of the values.</summary>
        public T X, Y, Z;

        /// <summary>Takes each value.</summary>
        public Array3(T x, T y, T z) => (X, Y, Z) = (x, y, z);
    }

    /// <summary>Four values.</summary>
    [Serializable]
    public struct Array4<T>
    {
        /// <summary>One of the values.</summary>
        public T X, Y, Z, W;

        /// <summary>Takes each value.</summary>
        public Array4(T x, T y, T z, T w) => (X, Y, Z, W) = (x, y, z, w);
    }
}
