using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Checks;

namespace Meshwright.Tests
{
    // Runs from the repository's root.
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            switch (arguments.FirstOrDefault())
            {
                case "--imports":
                    ListImports();
                    return 0;
                case "--without-library":
                    CallsSayWhatIsWrong(arguments[1]);
                    return 0;
                default:
                    return Runner.Run(typeof(Program).Assembly, arguments);
            }
        }

        private static void ListImports()
        {
            const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
            foreach (MethodInfo method in typeof(Library).Assembly.GetTypes().SelectMany(type => type.GetMethods(Statics)))
            {
                if (method.GetCustomAttribute<DllImportAttribute>() is { } import)
                {
                    Console.WriteLine($"{import.Value} {import.EntryPoint}");
                }
            }
        }

        private static void CallsSayWhatIsWrong(string saying)
        {
            Check.True(!Library.IsAvailable);
            var tween = new NumberTween();
            foreach (Action call in new Action[] { () => new Cast(Convention.Unity).Dispose(), () => tween.Value(0) })
            {
                Check.Equal(Status.NoLibrary, Check.Throws<MeshwrightException>(call, saying).Status);
            }
            // What failed to be made must not trouble the finalizer.
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Console.WriteLine(Library.Problem);
        }
    }
}
