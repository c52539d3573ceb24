using System;
using System.Threading;

namespace Meshwright
{
    /// <summary>The native library that does the work.</summary>
    public static class Library
    {
        private static int liveObjects;

        /// <summary>Why the library cannot be used, or null if it can.</summary>
        public static string Problem { get; } = Native.Probe();

        /// <summary>Whether the library was found, and matches these bindings.</summary>
        public static bool IsAvailable => Problem == null;

        /// <summary>
        /// Builds with the same hash give the same bits for the same input, so a server and its clients can compare it
        /// when they connect.
        /// </summary>
        public static ulong DeterminismHash => Native.DeterminismHash();

        /// <summary>How many native objects have been made and not yet freed, for finding leaks.</summary>
        public static int LiveObjects => Volatile.Read(ref liveObjects);

        /// <summary>Throws a <see cref="MeshwrightException"/> that says what to do, unless the library is available.</summary>
        public static void Require()
        {
            if (Problem != null)
            {
                throw new MeshwrightException(Problem, Status.NoLibrary);
            }
        }

        internal static void CountObjects(int change) => Interlocked.Add(ref liveObjects, change);
    }

    /// <summary>A call was refused, and changed nothing. The message names the cause.</summary>
    public sealed class MeshwrightException : Exception
    {
        internal MeshwrightException(string message, Status status = Status.BadParameter) : base(message)
        {
            Status = status;
        }

        /// <summary>What kind of failure it was.</summary>
        public Status Status { get; }
    }
}
