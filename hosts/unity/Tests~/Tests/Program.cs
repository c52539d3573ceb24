using System;
using System.Linq;
using Checks;
using UnityDouble;
using UnityEngine;
using static Meshwright.Tests.Sandbox;

namespace Meshwright.Tests
{
    /// <summary>Runs from the repository's root.</summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            Engine.Package = System.IO.Path.GetFullPath("hosts/unity");
            if (!arguments.Contains("--without-library"))
            {
                return Runner.Run(typeof(Program).Assembly, arguments);
            }

            Play(EachComponentSaysOnceWhatItNeeds);
            return 0;
        }

        private static void EachComponentSaysOnceWhatItNeeds()
        {
            var cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
            var own = cube.GetComponent<MeshFilter>().sharedMesh;
            var all = new GeneratedMesh[] { Add<ProceduralShape>(), Add<SkillIndicator>(), Add<ProceduralFlag>(),
                cube.AddComponent<MeshDeformer>() };
            Check.NoGarbage(() => Engine.Frame());
            foreach (var component in all)
            {
                Logged($"error: {component.GetType().Name} on \"{component.name}\": {Library.Problem}");
            }

            Check.True(!Library.IsAvailable && cube.GetComponent<MeshFilter>().sharedMesh == own);
        }
    }
}
