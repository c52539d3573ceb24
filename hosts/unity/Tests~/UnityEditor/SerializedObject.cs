using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityDouble;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum SerializedPropertyType { Generic = -1, Integer = 0, Float = 2 }

    /// <summary>Edits go to a copy until they are applied.</summary>
    public class SerializedObject : IDisposable
    {
        internal readonly HashSet<string> Expanded = new HashSet<string>();
        internal bool IsModified;
        private object copy;

        public SerializedObject(Object obj) => (targetObject, copy) = (obj, Serializer.Snapshot(obj));

        public Object targetObject { get; }
        public bool isEditingMultipleObjects => false;
        public void Dispose() { }
        public void Update() => (copy, IsModified) = (Serializer.Snapshot(targetObject), false);
        public SerializedProperty FindProperty(string propertyPath) =>
            new SerializedProperty(this, "", copy.GetType(), false, () => copy, _ => { })
                .FindPropertyRelative(propertyPath);

        public bool ApplyModifiedProperties()
        {
            if (IsModified)
            {
                Undo.RecordObject(targetObject, "Modified Property");
            }

            return ApplyModifiedPropertiesWithoutUndo();
        }

        public bool ApplyModifiedPropertiesWithoutUndo()
        {
            if (IsModified)
            {
                new Serializer().Copy(copy, targetObject);
            }

            return IsModified && !(IsModified = false);
        }
    }

    public class SerializedProperty
    {
        private readonly Type type;
        private readonly bool isReference;
        private readonly Func<object> get;
        private readonly Action<object> set;

        internal SerializedProperty(SerializedObject host, string path, Type type, bool isReference, Func<object> get,
            Action<object> set) =>
            (serializedObject, propertyPath, this.type, this.isReference, this.get, this.set) =
                (host, path, type, isReference, get, set);

        public SerializedObject serializedObject { get; }
        public string propertyPath { get; }
        public string name => propertyPath.Split('.').Last();
        public SerializedPropertyType propertyType =>
            type == typeof(float) ? SerializedPropertyType.Float : type == typeof(int) ? SerializedPropertyType.Integer
                : SerializedPropertyType.Generic;
        public float floatValue { get => (float)get(); set => Value = value; }
        public bool boolValue { get => (bool)get(); set => Value = value; }
        public int intValue { get => (int)get(); set => Value = type.IsEnum ? Enum.ToObject(type, value) : value; }
        public object managedReferenceValue { get => Reference.get(); set => Reference.Value = value; }

        public bool isExpanded
        {
            get => serializedObject.Expanded.Contains(propertyPath);
            set => _ = value ? serializedObject.Expanded.Add(propertyPath)
                : serializedObject.Expanded.Remove(propertyPath);
        }

        /// <summary>A new item repeats the last, or is all zeros.</summary>
        public int arraySize
        {
            get => Items.Count;
            set
            {
                object Zeros() =>
                    isReference ? null : System.Runtime.Serialization.FormatterServices.GetUninitializedObject(Item);
                while (Items.Count < value)
                {
                    Items.Add(new Serializer()
                        .Clone(Items.Count > 0 ? Items[Items.Count - 1] : Zeros(), Item, isReference));
                }

                while (Items.Count > value)
                {
                    Items.RemoveAt(value);
                }

                Value = Items;
            }
        }

        internal object Value
        {
            set
            {
                set(type.IsInstanceOfType(value)
                    ? value
                    : throw new InvalidOperationException($"{propertyPath} is no {value.GetType()}."));
                serializedObject.IsModified = true;
            }
        }

        private SerializedProperty Reference =>
            isReference ? this : throw new InvalidOperationException($"{propertyPath} is no managed reference.");

        private IList Items => (IList)get();

        private Type Item => Serializer.ItemOf(type);

        public SerializedProperty FindPropertyRelative(string relativePropertyPath)
        {
            var field = new Serializer().Fields(get()?.GetType())
                .FirstOrDefault(each => each.Name == relativePropertyPath);
            void Set(object value)
            {
                var parent = get();
                field.SetValue(parent, value);
                set(parent);
            }

            var path = $"{propertyPath}.{relativePropertyPath}".TrimStart('.');
            return field == null ? null : new SerializedProperty(serializedObject, path, field.FieldType,
                Serializer.IsReference(field), () => field.GetValue(get()), Set);
        }

        public SerializedProperty GetArrayElementAtIndex(int index) =>
            new SerializedProperty(serializedObject, $"{propertyPath}.Array.data[{index}]", Item, isReference,
                () => Items[index], value => Items[index] = value);

        public void DeleteArrayElementAtIndex(int index)
        {
            Items.RemoveAt(index);
            Value = Items;
        }

        public bool MoveArrayElement(int srcIndex, int dstIndex)
        {
            var item = Items[srcIndex];
            DeleteArrayElementAtIndex(srcIndex);
            Items.Insert(dstIndex, item);
            return true;
        }
    }
}
