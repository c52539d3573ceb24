using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityDouble
{
    /// <summary>Copies what Unity's manual says is serialised, and nothing else.</summary>
    internal sealed class Serializer
    {
        /// <summary>A domain reload keeps private fields too.</summary>
        private bool keepsPrivate;
        private Func<Object, Object> remap = reference => reference;

        public static GameObject Duplicate(GameObject original, bool isSaved)
        {
            var copies = new Dictionary<Object, Object>();
            GameObject Shell(GameObject from)
            {
                var to = new GameObject(from.name);
                foreach (var component in from.Components)
                {
                    copies[component] = component is Transform ? to.transform : to.Attach(component.GetType());
                }

                from.transform.Children.ForEach(child => Shell(child.gameObject).transform.SetParent(to.transform,
                    false));
                return to;
            }

            var copy = Shell(original);
            bool IsLost(Object reference) => isSaved && reference.hideFlags.HasFlag(HideFlags.DontSaveInEditor);
            var serializer = new Serializer
            {
                remap = reference => IsLost(reference)
                ? null
                : copies.GetValueOrDefault(reference, reference)
            };
            foreach (var (from, to) in copies)
            {
                serializer.Copy(from, to);
            }

            copy.SetActive(original.activeSelf);
            return copy;
        }

        public static MonoBehaviour[] Reload(MonoBehaviour[] scripts)
        {
            var fresh = scripts.ToDictionary(script => (Object)script,
                script => (Object)script.gameObject.Attach(script.GetType()));
            var serializer =
                new Serializer
                {
                    keepsPrivate = true,
                    remap = reference => fresh.GetValueOrDefault(reference, reference)
                };
            Array.ForEach(scripts, script => serializer.Copy(script, fresh[script]));
            Array.ForEach(scripts, script => script.Die());
            return fresh.Values.Cast<MonoBehaviour>().ToArray();
        }

        /// <summary>An object of the same type that the engine does not know of, with the serialised fields.</summary>
        public static object Snapshot(object from)
        {
            var copy = System.Runtime.Serialization.FormatterServices.GetUninitializedObject(from.GetType());
            new Serializer().Copy(from, copy);
            return copy;
        }

        public static Type ItemOf(Type type) =>
            type.IsArray ? type.GetElementType() : type.IsGenericType &&
                type.GetGenericTypeDefinition() == typeof(List<>) ? type.GenericTypeArguments[0] : null;

        public static bool IsReference(FieldInfo field) => field.IsDefined(typeof(SerializeReference));

        public IEnumerable<FieldInfo> Fields(Type type)
        {
            const BindingFlags Own =
                BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
            bool IsMarked(FieldInfo field) =>
                field.IsPublic || keepsPrivate || IsNative(type) || field.IsDefined(typeof(SerializeField));
            bool IsKept(FieldInfo field) => !field.IsInitOnly && !field.IsNotSerialized &&
                (IsReference(field) || IsMarked(field) && Suits(ItemOf(field.FieldType) ?? field.FieldType));
            return type == null ? Enumerable.Empty<FieldInfo>()
                : Fields(type.BaseType).Concat(type.GetFields(Own).Where(IsKept));
        }

        public void Copy(object from, object to)
        {
            foreach (var field in Fields(from.GetType()))
            {
                field.SetValue(to, Clone(field.GetValue(from), field.FieldType, IsReference(field)));
            }
        }

        /// <summary>Only references can be null. Anything else comes back empty.</summary>
        public object Clone(object value, Type type, bool isReference)
        {
            if (ItemOf(type) is Type item)
            {
                var items = ((IList)value ?? Array.Empty<object>()).Cast<object>()
                    .Select(each => Clone(each, item, isReference)).ToArray();
                var array = Array.CreateInstance(item, items.Length);
                items.CopyTo(array, 0);
                return type.IsArray ? array : Activator.CreateInstance(type, array);
            }
            if (value is Object reference)
            {
                return remap(reference);
            }

            if (value is null && (isReference || typeof(Object).IsAssignableFrom(type)))
            {
                return null;
            }

            if (value is string || type == typeof(string))
            {
                return value ?? "";
            }

            type = isReference ? value.GetType() : type;
            if (type.IsPrimitive || type.IsEnum || IsNative(type))
            {
                return value ?? Activator.CreateInstance(type);
            }

            var copy = type.IsSerializable ? Activator.CreateInstance(type)
                : throw new InvalidOperationException($"{type} is not [Serializable].");
            Copy(value ?? copy, copy);
            return copy;
        }

        private static bool IsNative(Type type) => type.Assembly == typeof(Object).Assembly;

        private static bool Suits(Type type) =>
            type.IsPrimitive || type.IsEnum || type == typeof(string) || typeof(Object).IsAssignableFrom(type) ||
                IsNative(type) && type.IsValueType ||
            type.IsSerializable && !type.IsAbstract && !type.IsArray && type.Namespace?.StartsWith("System") != true;
    }
}
