using System.Numerics;
using Checks;

namespace Meshwright.Tests
{
    internal static class Near
    {
        public static void Point(Vector3 expected, Vector3 actual, float tolerance = 1e-4f) =>
            Check.True(Vector3.Distance(expected, actual) <= tolerance, $"{actual} is not {expected}");

        public static void Box(Vector3 min, Vector3 max, Box3 actual, float tolerance = 1e-4f)
        {
            Point(min, actual.Min, tolerance);
            Point(max, actual.Max, tolerance);
        }
    }
}
