using System;
using System.Collections.Generic;

namespace Meshwright
{
    /// <summary>
    /// Settings with defaults, which <c>new</c> gives. Calls copy them, so keep one and change its fields to make no garbage.
    /// </summary>
    [Serializable]
    public abstract class Parameters
    {
        private protected Parameters()
        {
        }

        internal abstract void WriteTo(WordWriter words);
    }

    /// <summary>The variants of each union, for a menu to choose from.</summary>
    public static partial class Catalogue
    {
        /// <summary>The classes that implement <paramref name="union"/>, such as <see cref="IAnyShape"/>, or none.</summary>
        public static IReadOnlyList<Type> Of(Type union) =>
            Variants.TryGetValue(union, out Type[] variants) ? variants : Array.Empty<Type>();
    }

    /// <summary>What a parameter means, for an inspector to show.</summary>
    [AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Field)]
    public sealed class AboutAttribute : Attribute
    {
        internal AboutAttribute(string text)
        {
            Text = text;
        }

        /// <summary>A sentence or two.</summary>
        public string Text { get; }
    }

    /// <summary>The range of each number in a field.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class LimitsAttribute : Attribute
    {
        internal LimitsAttribute(double min, double max, bool minIncluded)
        {
            Min = min;
            Max = max;
            MinIncluded = minIncluded;
        }

        /// <summary>The lower end.</summary>
        public double Min { get; }

        /// <summary>The greatest value.</summary>
        public double Max { get; }

        /// <summary>Whether the lower end is allowed too.</summary>
        public bool MinIncluded { get; }
    }
}
