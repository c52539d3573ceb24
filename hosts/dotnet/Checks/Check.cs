using System;
using System.Collections.Generic;
using System.Linq;

namespace Checks
{
    /// <summary>Assertions. Each throws if it does not hold.</summary>
    public static class Check
    {
        public static void True(bool holds, string what = "a condition does not hold")
        {
            if (!holds)
            {
                throw new InvalidOperationException(what);
            }
        }

        public static void Equal<T>(T expected, T actual, string what = "") =>
            True(EqualityComparer<T>.Default.Equals(expected, actual), $"{what} is {actual}, not {expected}");

        public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual, string what = "") =>
            True(expected.SequenceEqual(actual), $"{what} is [{string.Join(", ", actual)}], not [{string.Join(", ", expected)}]");

        public static void Near(double expected, double actual, double tolerance = 1e-5, string what = "") =>
            True(Math.Abs(expected - actual) <= tolerance, $"{what} is {actual}, not within {tolerance} of {expected}");

        /// <summary>The exception that <paramref name="action"/> throws, whose message must contain <paramref name="saying"/>.</summary>
        public static T Throws<T>(Action action, string saying = "") where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown)
            {
                True(thrown.Message.Contains(saying), $"\"{thrown.Message}\" does not say \"{saying}\"");
                return thrown;
            }
            throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
        }

        /// <summary>Runs <paramref name="frame"/> to warm it up, and then many times more, which must allocate nothing.</summary>
        public static void NoGarbage(Action frame)
        {
            long Allocated(Action action)
            {
                action();
                action();
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int i = 0; i < 100; i++)
                {
                    action();
                }
                return GC.GetAllocatedBytesForCurrentThread() - before;
            }

            True(Allocated(() => GC.KeepAlive(new object())) > 0, "this runtime does not count allocations");
            Equal(0, Allocated(frame), "the garbage of 100 frames, in bytes,");
        }
    }
}
