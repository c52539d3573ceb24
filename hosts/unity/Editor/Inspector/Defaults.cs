using System;
using System.Collections;
using UnityEditor;

namespace Meshwright.Editor
{
    /// <summary>New list items with the library's defaults.</summary>
    internal static class Defaults
    {
        public static void Append(SerializedProperty list, Type item)
        {
            var value = Activator.CreateInstance(item.IsInterface ? Catalogue.Of(item)[0] : item);
            Assign(list.GetArrayElementAtIndex(list.arraySize++), item, value);
        }

        private static void Assign(SerializedProperty property, Type type, object value)
        {
            var item = ParameterLayout.ItemOf(type);
            if (type.IsInterface)
            {
                property.managedReferenceValue = value;
            }
            else if (value is float number)
            {
                property.floatValue = number;
            }
            else if (value is bool flag)
            {
                property.boolValue = flag;
            }
            else if (value is int || type.IsEnum)
            {
                property.intValue = (int)value;
            }
            else if (item != null)
            {
                var items = (IList)value ?? Array.Empty<object>();
                property.arraySize = items.Count;
                for (var index = 0; index < items.Count; index++)
                {
                    Assign(property.GetArrayElementAtIndex(index), item, items[index]);
                }
            }
            else
            {
                value ??= Activator.CreateInstance(type);
                foreach (var field in ParameterLayout.Fields(type))
                {
                    Assign(property.FindPropertyRelative(field.Name), field.FieldType, field.GetValue(value));
                }
            }
        }
    }
}
