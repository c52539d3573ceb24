using System;
using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>One line for a number or a vector, which stays within its limits.</summary>
    internal static class NumberField
    {
        /// <summary>A wider range makes a slider too coarse to use.</summary>
        private const double WidestSlider = 360;

        public static bool Suits(Type type) =>
            type == typeof(float) || type == typeof(int) || type == typeof(Float2) || type == typeof(Float3) ||
                type == typeof(Float4);

        public static void Draw(Rect line, SerializedProperty property, Type type, GUIContent label,
            LimitsAttribute limits)
        {
            if (type.IsPrimitive)
            {
                Number(line, property, label, limits, true);
                return;
            }
            if (type == typeof(Float4) && property.name.EndsWith("Color", StringComparison.Ordinal))
            {
                ColorField(line, property, label);
                return;
            }
            var parts = ParameterLayout.Fields(type);
            var (rest, labelWidth) = (EditorGUI.PrefixLabel(line, label), EditorGUIUtility.labelWidth);
            var width = rest.width / parts.Length;
            using (new EditorGUI.IndentLevelScope(-EditorGUI.indentLevel))
            {
                EditorGUIUtility.labelWidth = 13;
                for (var at = 0; at < parts.Length; at++)
                {
                    var (area, name) = (new Rect(rest.x + at * width, rest.y, width - 2, rest.height), parts[at].Name);
                    Number(area, property.FindPropertyRelative(name), new GUIContent(name, label.tooltip), limits,
                        false);
                }
                EditorGUIUtility.labelWidth = labelWidth;
            }
        }

        /// <summary>An option that was off holds zero, which may be out of range.</summary>
        public static void MoveInto(LimitsAttribute limits, SerializedProperty property)
        {
            if (limits != null && (property.propertyType == SerializedPropertyType.Float ||
                property.propertyType == SerializedPropertyType.Integer))
            {
                Limit(property, limits, Math.Min(limits.Min + 0.01, limits.Max));
            }
        }

        private static void ColorField(Rect line, SerializedProperty property, GUIContent label)
        {
            var parts = Array.ConvertAll(ParameterLayout.Fields(typeof(Float4)),
                field => property.FindPropertyRelative(field.Name));
            var shown = new Float4(parts[0].floatValue, parts[1].floatValue, parts[2].floatValue, parts[3].floatValue);
            EditorGUI.BeginChangeCheck();
            Vector4 picked = (Float4)EditorGUI.ColorField(line, EditorGUI.BeginProperty(line, label, property), shown);
            EditorGUI.EndProperty();
            if (!EditorGUI.EndChangeCheck())
            {
                return;
            }

            for (var at = 0; at < parts.Length; at++)
            {
                parts[at].floatValue = Math.Clamp(picked[at], 0, 1);
            }
        }

        private static void Number(Rect area, SerializedProperty property, GUIContent label, LimitsAttribute limits,
            bool hasRoom)
        {
            var before = Read(property);
            EditorGUI.BeginChangeCheck();
            if (!hasRoom || limits == null || limits.Max - limits.Min > WidestSlider)
            {
                EditorGUI.PropertyField(area, property, label);
            }
            else if (property.propertyType == SerializedPropertyType.Integer)
            {
                EditorGUI.IntSlider(area, property, (int)limits.Min, (int)limits.Max, label);
            }
            else
            {
                EditorGUI.Slider(area, property, (float)limits.Min, (float)limits.Max, label);
            }

            if (EditorGUI.EndChangeCheck() && limits != null)
            {
                Limit(property, limits, before);
            }
        }

        /// <summary>
        /// There is no nearest value to a least that is itself left out, so that gives <paramref name="fallback"/>.
        /// </summary>
        private static void Limit(SerializedProperty property, LimitsAttribute limits, double fallback)
        {
            var value = Math.Clamp(Read(property), limits.Min, limits.Max);
            if (double.IsNaN(value) || value == limits.Min && !limits.MinIncluded)
            {
                value = fallback;
            }

            if (property.propertyType == SerializedPropertyType.Integer)
            {
                property.intValue = (int)value;
            }
            else
            {
                property.floatValue = (float)value;
            }
        }

        private static double Read(SerializedProperty property) =>
            property.propertyType == SerializedPropertyType.Integer ? property.intValue : (double)property.floatValue;
    }
}
