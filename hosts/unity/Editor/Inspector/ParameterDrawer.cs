using System;
using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>Parameters in users' own components and ScriptableObjects, such as the shape of an ability.</summary>
    [CustomPropertyDrawer(typeof(Parameters), true)]
    [CustomPropertyDrawer(typeof(IAnyShape), true)]
    [CustomPropertyDrawer(typeof(IShape), true)]
    [CustomPropertyDrawer(typeof(IDeformer), true)]
    internal sealed class ParameterDrawer : PropertyDrawer
    {
        /// <summary>Unity draws a list itself, and hands over each item.</summary>
        private Type Drawn => ParameterLayout.ItemOf(fieldInfo.FieldType) ?? fieldInfo.FieldType;

        public override float GetPropertyHeight(SerializedProperty property, GUIContent label) =>
            ParameterLayout.Height(property, Drawn);

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label) =>
            ParameterLayout.Draw(position, property, Drawn, label);
    }
}
