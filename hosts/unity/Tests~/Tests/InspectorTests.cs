using System;
using System.Collections.Generic;
using System.Linq;
using Checks;
using Meshwright.Editor;
using UnityDouble;
using UnityEditor;
using UnityEngine;
using static Meshwright.Tests.Sandbox;
using Object = UnityEngine.Object;

namespace Meshwright.Tests
{
    internal static class InspectorTests
    {
        private static Action Inspect(Component component) =>
            UnityEditor.Editor.CreateEditor(component, typeof(ComponentInspector)).OnInspectorGUI;

        private static void Menu(string path, Object context = null) => typeof(Baker).Assembly.GetTypes()
            .SelectMany(type =>
                type.GetMethods(System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.NonPublic))
            .Single(method => method.GetCustomAttributes(false).OfType<MenuItem>().Any(item => item.menuItem == path))
            .Invoke(null, new object[] { new MenuCommand(context) });

        [Test]
        private static void EveryShapeCanBeChosenAndEachFieldIsExplained() => Author(() =>
        {
            var shape = Add<ProceduralShape>();
            var inspector = Inspect(shape);
            var choices = Gui.Run(inspector).Single(control => control.Key == "Shape").Choices;
            Check.Equal(Catalogue.Of(typeof(IAnyShape)).Count, choices.Length);
            foreach (var (choice, type) in choices.Zip(Catalogue.Of(typeof(IAnyShape)), ValueTuple.Create))
            {
                Gui.Run(inspector, "Shape", choice.text);
                Check.True(shape.Shape.GetType() == type && choice.tooltip.Length > 0, type.Name);
                var drawn = Gui.Run(inspector);
                foreach (var name in type.GetFields().Select(field => ObjectNames.NicifyVariableName(field.Name)))
                {
                    Check.True(drawn.Exists(control => control.Text.StartsWith(name, StringComparison.Ordinal) &&
                        control.Tooltip?.Length > 0), name);
                }

                Check.Equal(0, EditorGUI.indentLevel);
            }
        });

        [Test]
        private static void NumbersStayInRangeAndCanBeUndone() => Author(() =>
        {
            var shape = Add<ProceduralShape>();
            var inspector = Inspect(shape);
            Gui.Run(inspector, "Shape", "Sector");
            Check.Equal((0f, 360f), Gui.Run(inspector).Single(control => control.Key == "Shape.Angle").Range);
            Gui.Run(inspector, "Shape.Radius", 3f);
            Undo.IncrementCurrentGroup();
            Gui.Run(inspector, "Shape.Radius", -2f);
            Engine.Frame();
            Check.Equal((0f, 0), (((Sector)shape.Shape).Radius, Shown(shape).vertexCount));
            Undo.PerformUndo();
            Engine.Frame();
            Check.Near(3, Shown(shape).bounds.max.y, 0.01);

            Gui.Run(inspector, "Options.Tolerance.HasValue", true);
            Gui.Run(inspector, "Options.Tolerance.Value", 0f);
            Check.True(shape.Options.Tolerance.Value > 0 &&
                shape.Mesh != null, "an option starts, and stays, in range");
        });

        [Test]
        private static void NewListItemsHaveDefaultsAndAreApart() => Author(() =>
        {
            var shape = Add<ProceduralShape>();
            var inspector = Inspect(shape);
            Gui.Run(inspector, "+");
            Gui.Run(inspector, "+");
            Gui.Run(inspector, "Deformers.Array.data[1]", "Ripple");
            Gui.Run(inspector, "Deformers.Array.data[1].Amplitude.Kind", DrivenKind.Tween);
            Gui.Run(inspector, "Deformers.Array.data[1].Amplitude.Tween.To", 0.5f);
            Gui.Run(inspector, "↑");
            Check.True(shape.Deformers[1] is Bend && ((Ripple)shape.Deformers[0]).Amplitude.Tween.To == 0.5f &&
                shape.Mesh != null);
            Gui.Run(inspector, "−");
            Check.True(shape.Deformers.Single() is Bend);
            shape.Deformers.Clear();

            shape.Shape = new Compound();
            Gui.Run(inspector, "+");
            Check.True(((Compound)shape.Shape).Parts.Single().Shape is Disc && shape.Mesh.vertexCount > 0);
            shape.Shape =
                new Polygon { Rings = { new List<Float2> { new Float2(0, 0), new Float2(1, 0), new Float2(0, 1) } } };
            Gui.Run(inspector, "Rings (1)");
            Gui.Run(inspector, "0 (3)");
            Gui.Run(inspector, "Shape.Rings.Array.data[0].Items.Array.data[1].X", 4f);
            Check.Equal(2, Area(shape.Mesh));
        });

        [Test]
        private static void OnlyWhatHasAnEffectIsShown() => Author(() =>
        {
            var (flag, indicator) = (Add<ProceduralFlag>(), Add<SkillIndicator>());
            bool Shows(Component component, string key) =>
                Gui.Run(Inspect(component)).Exists(control => control.Key == key);
            Check.True(Shows(flag, "Wave.Wind") && !Shows(flag, "Cloth.Wind"));
            Gui.Run(Inspect(flag), "Motion", FlagMotion.Cloth);
            Check.True(Shows(flag, "Cloth.Wind") && Shows(flag, "Colliders") && !Shows(flag, "Wave.Wind"));
            Check.True(Shows(indicator, "Area.Grow") && Shows(indicator, "Ground") && !Shows(indicator, "Area.Yaw") &&
                !Shows(indicator, "Bake"));
            Check.True(Shows(Add<IndicatorWalls>(), "Lines (0)"));
            Gui.Run(Inspect(indicator), "Shading.BorderColor", new Color(0.5f, 0, 1, 0.5f));
            Near(new Vector3(0.214f, 1, 0.5f), new Vector3(indicator.Shading.BorderColor.X,
                indicator.Shading.BorderColor.Z, indicator.Shading.BorderColor.W), 1e-3f);
        });

        [Test]
        private static void AProblemIsShown() => Author(() =>
        {
            var shape = Add<ProceduralShape>();
            shape.Shape = new Ring { Radius = 1, InnerRadius = 2 };
            Check.True(Gui.Run(Inspect(shape)).Single(control => control.Kind == "Help").Text.Contains("inner"));
            Logged("warning");
        });

        [Test]
        private static void TheMenuAndButtonsMakeABakedCollider() => Author(() =>
        {
            var parent = new GameObject("Level");
            Menu("GameObject/Meshwright/Shape", parent);
            var shape = parent.GetComponentsInChildren<ProceduralShape>().Single();
            var owner = shape.gameObject;
            Gui.Run(Inspect(shape), "Add Mesh Collider");
            Gui.Run(Inspect(shape), "Bake");
            Check.True(EditorUtility.IsPersistent(owner.GetComponent<MeshCollider>().sharedMesh));
        });

        [Test]
        private static void ASelectedFlagFliesInEditMode() => Author(() =>
        {
            var flag = Add<ProceduralFlag>();
            var editors = new[] { 0, 1 }.Select(_ => UnityEditor.Editor.CreateEditor(flag, typeof(ComponentInspector)))
                .ToList();
            Engine.Frame(1);
            editors.ForEach(editor => Engine.Receiver(editor, "OnEnable")());
            EditorApplication.timeSinceStartup += 100;
            EditorApplication.update();
            editors.ForEach(editor => Engine.Receiver(editor, "OnDisable")());
            Check.Near(0.1, flag.Clock, 1e-6);
            Check.True(EditorApplication.update == null);
        });

        [Test]
        private static void UsersOwnFieldsAreDrawn() => Author(() =>
        {
            var ability = ScriptableObject.CreateInstance<Ability>();
            var drawer = new ParameterDrawer { fieldInfo = typeof(Ability).GetField(nameof(ability.Area)) };
            var host = new SerializedObject(ability);
            var property = host.FindProperty(nameof(ability.Area));
            var label = new GUIContent("Area");
            Gui.Run(() => drawer.OnGUI(EditorGUILayout.GetControlRect(true, drawer.GetPropertyHeight(property, label)),
                property, label), "Area", "Lane");
            host.ApplyModifiedProperties();
            Check.True(ability.Area is Lane);
        });

        private sealed class Ability : ScriptableObject
        {
            [SerializeReference] public IShape Area = new Disc();
        }
    }
}
