using System;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Meshwright.Editor
{
    internal static class Edit
    {
        /// <summary>A change that can be undone, and that an instance of a prefab keeps.</summary>
        public static void Record<T>(T target, string step, Action<T> change) where T : Object
        {
            Undo.RecordObject(target, step);
            change(target);
            PrefabUtility.RecordPrefabInstancePropertyModifications(target);
        }

        /// <summary>
        /// Runs what a button does, and shows a refusal. It then leaves the GUI, whose objects may be gone.
        /// </summary>
        public static void OnButton(Action action)
        {
            try
            {
                action();
            }
            catch (MeshwrightException error)
            {
                EditorUtility.DisplayDialog("Meshwright", error.Message, "OK");
            }
            GUIUtility.ExitGUI();
        }
    }
}
