using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>
    /// Draws parameters from their types and attributes, so that it knows of no shape. One pass measures, and a second
    /// draws. Values are edited through SerializedProperty, which brings undo, prefab overrides and animation.
    /// </summary>
    internal sealed class ParameterLayout
    {
        private const float ButtonWidth = 22;
        private readonly bool draws;
        private readonly Predicate<string> isHidden;
        private Rect next;

        private ParameterLayout(Rect area, bool draws, Predicate<string> isHidden) =>
            (next, this.draws, this.isHidden) = (area, draws, isHidden);

        public static float Height(SerializedProperty property, Type type, Predicate<string> isHidden = null)
        {
            var layout = new ParameterLayout(default, false, isHidden);
            layout.Value(property, type, GUIContent.none, null);
            return layout.next.y - EditorGUIUtility.standardVerticalSpacing;
        }

        public static void Draw(Rect area, SerializedProperty property, Type type, GUIContent label) =>
            new ParameterLayout(area, true, null).Value(property, type, new GUIContent(label), null);

        /// <summary>
        /// Draws the public fields of a component or window, but for the property paths that are hidden.
        /// </summary>
        public static void DrawFields(SerializedObject host, Predicate<string> isHidden)
        {
            host.Update();
            // A class's own fields come before those that it inherits.
            foreach (var field in Fields(host.targetObject.GetType()))
            {
                var property = host.FindProperty(field.Name);
                if (property == null || isHidden(field.Name))
                {
                    continue;
                }

                var area = EditorGUILayout.GetControlRect(true, Height(property, field.FieldType, isHidden));
                new ParameterLayout(area, true, isHidden)
                    .Value(property, field.FieldType, Label(field), field.GetCustomAttribute<LimitsAttribute>());
            }
            host.ApplyModifiedProperties();
        }

        public static FieldInfo[] Fields(Type type) => type.GetFields(BindingFlags.Instance | BindingFlags.Public);

        public static Type ItemOf(Type type) =>
            type.IsArray ? type.GetElementType() : Is(type, typeof(List<>)) ? type.GetGenericArguments()[0] : null;

        private static bool Is(Type type, Type generic) =>
            type.IsGenericType && type.GetGenericTypeDefinition() == generic;

        private static string About(MemberInfo member) =>
            member.GetCustomAttribute<AboutAttribute>()?.Text ?? member.GetCustomAttribute<TooltipAttribute>()?.tooltip;

        private static GUIContent Label(FieldInfo field)
        {
            var type = field.FieldType;
            type = Is(type, typeof(Optional<>)) ? type.GetGenericArguments()[0] : type;
            var notes = type.GetFields().Where(choice => type.IsEnum && About(choice) != null)
                .Select(choice => $"\n{choice.Name}: {About(choice)}");
            return new GUIContent(ObjectNames.NicifyVariableName(field.Name),
                (About(field) ?? About(type)) + string.Concat(notes));
        }

        private Rect Line(float height = 0)
        {
            var line = new Rect(next.x, next.y, next.width, height > 0 ? height : EditorGUIUtility.singleLineHeight);
            next.y += line.height + EditorGUIUtility.standardVerticalSpacing;
            return line;
        }

        private void Value(SerializedProperty property, Type type, GUIContent label, LimitsAttribute limits)
        {
            var item = ItemOf(type);
            if (NumberField.Suits(type))
            {
                var line = Line();
                if (draws)
                {
                    NumberField.Draw(line, property, type, label, limits);
                }
            }
            else if (type.IsEnum || (item ?? type).Assembly != typeof(Parameters).Assembly)
            {
                var area = Line(EditorGUI.GetPropertyHeight(property, label, true));
                if (draws)
                {
                    EditorGUI.PropertyField(area, property, label, true);
                }
            }
            else if (Is(type, typeof(Optional<>)))
            {
                Option(property, type.GetGenericArguments()[0], label, limits);
            }
            else if (type == typeof(Driven))
            {
                DrivenNumber(property, label, limits);
            }
            else if (Is(type, typeof(Row<>)))
            {
                Member(property, Fields(type)[0], label, limits);
            }
            else if ((item != null || type.IsInterface) && property.serializedObject.isEditingMultipleObjects)
            {
                Heading(new GUIContent(label.text + " (select one object)"));
            }
            else if (item != null)
            {
                List(property, item, label, limits);
            }
            else if (type.IsInterface)
            {
                Union(property, type, label);
            }
            else
            {
                Heading(label);
                Members(property, type, limits);
            }
        }

        private void Heading(GUIContent label)
        {
            var line = Line();
            if (draws)
            {
                EditorGUI.LabelField(line, label);
            }
        }

        private void Member(SerializedProperty parent, FieldInfo field, GUIContent label, LimitsAttribute limits)
        {
            var property = parent.FindPropertyRelative(field.Name);
            if (property != null && isHidden?.Invoke(property.propertyPath) != true)
            {
                Value(property, field.FieldType, label, field.GetCustomAttribute<LimitsAttribute>() ?? limits);
            }
        }

        private void Members(SerializedProperty property, Type type, LimitsAttribute limits)
        {
            EditorGUI.indentLevel++;
            foreach (var field in Fields(type))
            {
                Member(property, field, Label(field), limits);
            }

            EditorGUI.indentLevel--;
        }

        private void Option(SerializedProperty property, Type type, GUIContent label, LimitsAttribute limits)
        {
            var line = Line();
            var isOn = property.FindPropertyRelative(nameof(Optional<int>.HasValue));
            var value = property.FindPropertyRelative(nameof(Optional<int>.Value));
            var wasOn = isOn.boolValue;
            if (draws)
            {
                EditorGUI.PropertyField(line, isOn, label);
            }

            if (!wasOn)
            {
                if (isOn.boolValue)
                {
                    NumberField.MoveInto(limits, value);
                }

                return;
            }
            EditorGUI.indentLevel++;
            Value(value, type, new GUIContent("Value", label.tooltip), limits);
            EditorGUI.indentLevel--;
        }

        private void DrivenNumber(SerializedProperty property, GUIContent label, LimitsAttribute limits)
        {
            const float KindWidth = 62;
            var (line, kind) = (Line(), property.FindPropertyRelative(nameof(Driven.Kind)));
            var isTween = kind.intValue == (int)DrivenKind.Tween;
            if (draws)
            {
                line.width -= KindWidth + 2;
                if (isTween)
                {
                    EditorGUI.LabelField(line, label);
                }
                else
                {
                    NumberField.Draw(line, property.FindPropertyRelative(nameof(Driven.Fixed)), typeof(float), label,
                        limits);
                }

                using (new EditorGUI.IndentLevelScope(-EditorGUI.indentLevel))
                {
                    EditorGUI.PropertyField(new Rect(line.xMax + 2, line.y, KindWidth, line.height), kind,
                        GUIContent.none);
                }
            }
            if (isTween)
            {
                Members(property.FindPropertyRelative(nameof(Driven.Tween)), typeof(NumberTween), null);
            }
        }

        private void Union(SerializedProperty property, Type union, GUIContent label)
        {
            var (line, current) = (Line(), property.managedReferenceValue?.GetType());
            if (draws)
            {
                var types = Catalogue.Of(union).ToList();
                var names = types.Select(type => new GUIContent(ObjectNames.NicifyVariableName(type.Name), About(type)))
                    .ToArray();
                var chosen = EditorGUI.Popup(line, EditorGUI.BeginProperty(line, label, property),
                    types.IndexOf(current), names);
                EditorGUI.EndProperty();
                if (chosen != types.IndexOf(current))
                {
                    property.managedReferenceValue = Activator.CreateInstance(types[chosen]);
                    return;
                }
            }
            if (current != null)
            {
                Members(property, current, null);
            }
        }

        /// <summary>Unity's own list would add an item of zeros, or a second reference to the last one.</summary>
        private void List(SerializedProperty list, Type item, GUIContent label, LimitsAttribute limits)
        {
            var (line, wasOpen) = (Line(), list.isExpanded);
            if (draws)
            {
                var title = new GUIContent($"{label.text} ({list.arraySize})", label.tooltip);
                list.isExpanded = EditorGUI.Foldout(new Rect(line.x, line.y, line.width - ButtonWidth, line.height),
                    wasOpen, title, true);
                if (GUI.Button(new Rect(line.xMax - ButtonWidth, line.y, ButtonWidth, line.height), "+"))
                {
                    Defaults.Append(list, item);
                    list.isExpanded = true;
                    return;
                }
            }
            EditorGUI.indentLevel++;
            next.width -= 2 * ButtonWidth;
            for (var index = 0; wasOpen && index < list.arraySize; index++)
            {
                Rect Button(int place) => new Rect(next.xMax + place * ButtonWidth, next.y, ButtonWidth, line.height);
                if (draws && index > 0 && GUI.Button(Button(0), "↑"))
                {
                    list.MoveArrayElement(index, index - 1);
                    break;
                }
                if (draws && GUI.Button(Button(1), "−"))
                {
                    list.DeleteArrayElementAtIndex(index);
                    break;
                }
                Value(list.GetArrayElementAtIndex(index), item, new GUIContent($"{index}"), limits);
            }
            next.width += 2 * ButtonWidth;
            EditorGUI.indentLevel--;
        }
    }
}
