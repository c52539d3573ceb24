using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Checks;

namespace Meshwright.Tests
{
    internal static class Generated
    {
        private static IEnumerable<Type> PublicTypes => typeof(Library).Assembly.GetExportedTypes();

        private static IEnumerable<T> OneOfEach<T>() => Catalogue.Of(typeof(T)).Select(Activator.CreateInstance).Cast<T>();

        // The library refuses words that are too few or too many, so this checks each variant's layout.
        [Test]
        private static void EveryVariantWorksAsItIsMade()
        {
            using NativeMesh mesh = new(Convention.Unity), deformed = new(Convention.Unity);
            using var cast = new Cast(Convention.Unity);
            foreach (IAnyShape shape in OneOfEach<IAnyShape>())
            {
                mesh.SetShape(shape);
                bool hasLists = shape.GetType().GetFields().Any(field => field.GetValue(shape) is System.Collections.IList);
                Check.True(hasLists || mesh.Info.IndexCount > 0, $"{shape} is empty");
            }
            foreach (IShape shape in OneOfEach<IShape>())
            {
                cast.Update(new Indicator { Shape = shape });
            }
            mesh.SetShape(new GridShape());
            deformed.SetDeformed(mesh, OneOfEach<IDeformer>().ToList(), 0);
            Check.Equal(mesh.Info.VertexCount, deformed.Info.VertexCount);
            foreach (IOperation operation in OneOfEach<IOperation>())
            {
                Check.Equal(deformed.Apply(operation).Length, deformed.Info.VertexCount);
            }
            Check.Equal(0, Catalogue.Of(typeof(string)).Count);
        }

        [Test]
        private static void FieldsHaveTheirDocsDefaultsAndRanges()
        {
            FieldInfo angle = typeof(Sector).GetField(nameof(Sector.Angle));
            LimitsAttribute limits = angle.GetCustomAttribute<LimitsAttribute>();
            Check.Equal((90f, 0.0, 360.0, true), (new Sector().Angle, limits.Min, limits.Max, limits.MinIncluded));
            Check.Equal("Whole opening, in degrees.", angle.GetCustomAttribute<AboutAttribute>().Text);
            foreach (FieldInfo field in PublicTypes.Where(typeof(Parameters).IsAssignableFrom).SelectMany(type => type.GetFields()))
            {
                Check.True(field.GetCustomAttribute<AboutAttribute>().Text.Length > 0, $"{field.Name} has no tooltip");
                Check.True(UnitySerialises(field.FieldType, true), $"Unity would drop {field.DeclaringType}.{field.Name}");
            }
        }

        // A union is kept only as a field or as a field's list, where it can be marked as a reference.
        private static bool UnitySerialises(Type type, bool isField)
        {
            if (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>))
            {
                Type item = type.GenericTypeArguments[0];
                return item.IsInterface ? isField : item.Name != type.Name && UnitySerialises(item, false);
            }
            return type.IsInterface ? isField : type.IsSerializable && type.GenericTypeArguments.All(it => UnitySerialises(it, false));
        }

        [Test]
        private static void NoNameIsAmbiguousBesideUnitysOrDoTweens()
        {
            string[] taken = (
                "Align Animation Avatar Axis Bounds Camera Canvas Cloth Collider Collision Color Cursor Ease Editor Event Flare Font Gradient "
                + "Grid Joint Light Material Mesh Motion Object Outline Path Plane Pose Progress Projector Random Range Ray Rect Resolution "
                + "Screen Sequence Shader Space Sprite Terrain Texture Time Touch Transform Tree Tween Undo WrapMode").Split(' ');
            IEnumerable<Type> systems = typeof(object).Assembly.GetExportedTypes().Where(type => type.Namespace == "System");
            IEnumerable<string> names = PublicTypes.Select(type => type.Name);
            Check.Same(Array.Empty<string>(), names.Intersect(taken.Concat(systems.Select(type => type.Name))));
        }

        [Test]
        private static void WordsChangeOnlyWithTheirParameters()
        {
            var (words, sector) = (new WordWriter(), new Sector());
            uint[] Written()
            {
                words.Clear();
                words.WriteShape(sector);
                return words.Words.ToArray();
            }

            uint[] first = Written();
            sector.StartAngle.Value = 5;
            Check.Same(first, Written());
            sector.StartAngle = 5;
            Check.True(!first.SequenceEqual(Written()));
        }
    }
}
