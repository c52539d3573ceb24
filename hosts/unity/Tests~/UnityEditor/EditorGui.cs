using System;
using System.Collections.Generic;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityDouble;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum MessageType { Info = 1, Error = 3 }

    public sealed class EditorGUI
    {
        private static readonly Stack<int> Checks = new Stack<int>();
        private static string begun;

        public static int indentLevel { get; set; }

        public class IndentLevelScope : IDisposable
        {
            private readonly int increment;
            public IndentLevelScope(int increment) => indentLevel += this.increment = increment;
            public void Dispose() => indentLevel -= increment;
        }

        public static void BeginChangeCheck() => Checks.Push(Gui.Changes);
        public static bool EndChangeCheck() => Checks.Pop() != Gui.Changes;
        public static void EndProperty() => begun = null;
        public static void LabelField(Rect position, GUIContent label) => Gui.Draw("Label", position, label);
        public static Rect PrefixLabel(Rect totalPosition, GUIContent label) =>
            Gui.Draw("Label", totalPosition, label).Area;
        public static float GetPropertyHeight(SerializedProperty property, GUIContent label, bool includeChildren) =>
            EditorGUIUtility.singleLineHeight;

        public static GUIContent BeginProperty(Rect totalPosition, GUIContent label, SerializedProperty property)
        {
            begun = property.propertyPath;
            return label;
        }

        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label,
            bool includeChildren = false)
        {
            if (Gui.Takes(Gui.Draw("Field", position, label, property.propertyPath), out var value))
            {
                property.Value = value;
            }

            return false;
        }

        public static void Slider(Rect position, SerializedProperty property, float leftValue, float rightValue,
            GUIContent label)
        {
            if (Slides(position, property, leftValue, rightValue, label, out var value))
            {
                property.floatValue = value;
            }
        }

        public static void IntSlider(Rect position, SerializedProperty property, int leftValue, int rightValue,
            GUIContent label)
        {
            if (Slides(position, property, leftValue, rightValue, label, out var value))
            {
                property.intValue = (int)value;
            }
        }

        public static Color ColorField(Rect position, GUIContent label, Color value) =>
            Gui.Takes(Gui.Draw("Color", position, label, begun), out var picked) ? (Color)picked : value;

        public static bool Foldout(Rect position, bool foldout, GUIContent content, bool toggleOnLabelClick) =>
            foldout ^ Gui.Takes(Gui.Draw("Foldout", position, content), out _);

        public static int Popup(Rect position, GUIContent label, int selectedIndex, GUIContent[] displayedOptions)
        {
            var control = Gui.Draw("Popup", position, label, begun);
            control.Choices = displayedOptions;
            return Gui.Takes(control, out var text)
                ? Array.FindIndex(displayedOptions, option => option.text == (string)text)
                : selectedIndex;
        }

        private static bool Slides(Rect position, SerializedProperty property, float min, float max, GUIContent label,
            out float value)
        {
            var control = Gui.Draw("Slider", position, label, property.propertyPath);
            control.Range = (min, max);
            var slides = Gui.Takes(control, out var typed);
            value = slides ? Math.Clamp(Convert.ToSingle(typed), min, max) : 0;
            return slides;
        }
    }

    public sealed class EditorGUILayout
    {
        public static Rect GetControlRect(bool hasLabel, float height) =>
            Gui.Reserved = new Rect(0, Gui.Reserved.yMax, 400, height);
        public static void HelpBox(string message, MessageType type) =>
            Gui.Draw("Help", default, new GUIContent(message));
        public static void LabelField(string label, GUIStyle style) =>
            Gui.Draw("Label", default, new GUIContent(label));
        public static Vector2 BeginScrollView(Vector2 scrollPosition) => scrollPosition;
        public static void EndScrollView() { }
    }

    public sealed class EditorGUIUtility
    {
        public static float singleLineHeight => 18;
        public static float standardVerticalSpacing => 2;
        public static float labelWidth { get; set; }
    }

    public sealed class EditorStyles
    {
        public static GUIStyle wordWrappedLabel => null;
    }

    public sealed class ObjectNames
    {
        public static string NicifyVariableName(string name) => Regex.Replace(name, "(?<=[a-z])(?=[A-Z])", " ");
    }

    public class Editor : ScriptableObject
    {
        public Object target => targets[0];
        public Object[] targets { get; private set; }
        public SerializedObject serializedObject { get; private set; }
        public virtual void OnInspectorGUI() { }

        public static Editor CreateEditor(Object targetObject, Type editorType)
        {
            var editor = (Editor)Activator.CreateInstance(editorType, true);
            (editor.targets, editor.serializedObject) = (new[] { targetObject }, new SerializedObject(targetObject));
            return editor;
        }
    }

    public class MaterialEditor : Editor
    {
        public void RenderQueueField() { }
    }

    public sealed class MaterialProperty { }

    public abstract class ShaderGUI
    {
        public virtual void OnGUI(MaterialEditor materialEditor, MaterialProperty[] properties) { }
        public virtual void ValidateMaterial(Material material) { }
    }

    public abstract class PropertyDrawer
    {
        /// <summary>Set by a test.</summary>
        public FieldInfo fieldInfo { get; set; }
        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => 0;
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }
    }

    public class EditorWindow : ScriptableObject
    {
        public static T GetWindow<T>(string title) where T : EditorWindow => CreateInstance<T>();
        public void Repaint() { }
    }

    public class SceneView : EditorWindow
    {
        public static void RepaintAll() { }
    }

    public class CustomEditor : Attribute
    {
        public CustomEditor(Type inspectedType, bool editorForChildClasses) { }
    }

    public sealed class CanEditMultipleObjects : Attribute { }

    [AttributeUsage(AttributeTargets.Class, Inherited = false, AllowMultiple = true)]
    public sealed class CustomPropertyDrawer : Attribute
    {
        public CustomPropertyDrawer(Type type, bool useForChildren) { }
    }

    public sealed class MenuItem : Attribute
    {
        public readonly string menuItem;
        public MenuItem(string itemName) => menuItem = itemName;
        public MenuItem(string itemName, bool isValidateFunction, int priority) : this(itemName) { }
    }

    public sealed class MenuCommand
    {
        public Object context;
        public MenuCommand(Object inContext) => context = inContext;
    }
}
