using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>
    /// The inspector of every component. It plays the motion of those that are selected, in edit mode too.
    /// </summary>
    [CustomEditor(typeof(MeshwrightBehaviour), true), CanEditMultipleObjects]
    internal sealed class ComponentInspector : UnityEditor.Editor
    {
        private const double PreviewInterval = 1.0 / 30;

        /// <summary>Shared, so that a second inspector of one object does not double its speed.</summary>
        private static (double Time, float Step) frame;
        private static readonly HashSet<GeneratedMesh> Advanced = new HashSet<GeneratedMesh>();
        private string problem;

        public override void OnInspectorGUI()
        {
            var component = (MeshwrightBehaviour)target;
            ParameterLayout.DrawFields(serializedObject, component.Ignores);
            // The boxes must be the same in the events that lay them out and draw them.
            if (Event.current.type == EventType.Layout)
            {
                component.Refresh();
                problem = component.Problem;
            }
            if (!string.IsNullOrEmpty(problem))
            {
                EditorGUILayout.HelpBox(problem, MessageType.Error);
            }
            else if (component is GeneratedMesh generator && targets.Length == 1 && component.IsOn &&
                !Application.isPlaying)
            {
                Buttons(generator);
            }
        }

        private static void Buttons(GeneratedMesh generator)
        {
            if (generator is DeformedMesh && !generator.TryGetComponent(out Collider _) &&
                GUILayout.Button("Add Mesh Collider"))
            {
                Undo.AddComponent<MeshCollider>(generator.gameObject).sharedMesh = null;
                generator.Rebuild();
                GUIUtility.ExitGUI();
            }
            var bake = new GUIContent("Bake",
                "Swaps this component for assets that need no native library, as in WebGL and on consoles.");
            if (!(generator is SkillIndicator) && GUILayout.Button(bake))
            {
                Edit.OnButton(() => Baker.Bake(generator, AssetFolder.Default));
            }
        }

        private void OnEnable() => EditorApplication.update += Preview;

        private void OnDisable() => EditorApplication.update -= Preview;

        private void Preview()
        {
            var now = EditorApplication.timeSinceStartup;
            if (now - frame.Time >= PreviewInterval)
            {
                frame = (now, (float)Math.Min(now - frame.Time, 0.1));
                Advanced.Clear();
            }
            foreach (var generator in targets.OfType<GeneratedMesh>())
            {
                if (generator == null || !generator.Moves || !generator.IsOn || Application.isPlaying ||
                    !Advanced.Add(generator))
                {
                    continue;
                }

                generator.Advance(frame.Step);
                SceneView.RepaintAll();
            }
        }
    }
}
