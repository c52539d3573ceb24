using System;
using System.Linq;
using System.Reflection;

namespace Checks
{
    /// <summary>Marks a static method without arguments as a test.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    public sealed class TestAttribute : Attribute
    {
    }

    /// <summary>Runs tests in the same way on Mono and on .NET, with no package to fetch.</summary>
    public static class Runner
    {
        /// <summary>Runs those whose names contain a filter, or all without any, and returns the exit code.</summary>
        public static int Run(Assembly assembly, string[] filters)
        {
            const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
            var tests = assembly.GetTypes()
                .SelectMany(type => type.GetMethods(Statics))
                .Where(method => method.IsDefined(typeof(TestAttribute)))
                .Select(method => (Name: $"{method.DeclaringType.Name}.{method.Name}", Method: method))
                .Where(test => filters.Length == 0 || filters.Any(test.Name.Contains))
                .ToList();
            int failed = 0;
            foreach ((string name, MethodInfo method) in tests)
            {
                try
                {
                    method.Invoke(null, null);
                }
                catch (TargetInvocationException failure)
                {
                    failed++;
                    Console.WriteLine($"FAILED {name}: {failure.InnerException}\n");
                }
            }
            string runtime = Type.GetType("Mono.Runtime") == null ? ".NET" : "Mono";
            Console.WriteLine($"{assembly.GetName().Name} on {runtime}: {tests.Count - failed} passed, {failed} failed");
            return failed == 0 && tests.Count > 0 ? 0 : 1;
        }
    }
}
