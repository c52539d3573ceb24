using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>The settings of a <see cref="WireframeMaker"/>, and a button that runs it on the selection.</summary>
    internal sealed class WireframeWindow : EditorWindow
    {
        [SerializeField] private WireframeMaker maker;
        [SerializeField] private Vector2 scroll;

        [MenuItem("Window/Meshwright/Wireframe")]
        private static void Open() => GetWindow<WireframeWindow>("Wireframe");

        private void OnGUI()
        {
            if (maker == null)
            {
                maker = CreateInstance<WireframeMaker>();
                maker.hideFlags = HideFlags.DontSave;
            }
            scroll = EditorGUILayout.BeginScrollView(scroll);
            using (var settings = new SerializedObject(maker))
            {
                ParameterLayout.DrawFields(settings, maker.Ignores);
            }

            EditorGUILayout.EndScrollView();

            var sources = WireframeMaker.Sources(Selection.gameObjects);
            if (Application.isPlaying)
            {
                EditorGUILayout.HelpBox("Leave play mode first: what is made in it is lost.", MessageType.Info);
            }
            else if (sources.Length == 0)
            {
                EditorGUILayout.HelpBox("Select an object in the scene that has a mesh, static or skinned.",
                    MessageType.Info);
            }
            else if (GUILayout.Button(sources.Length == 1 ? "Create Wireframe" : $"Create {sources.Length} Wireframes"))
            {
                Edit.OnButton(() => Selection.objects = maker.Create(sources));
            }
        }

        private void OnSelectionChange() => Repaint();

        private void OnDestroy() => DestroyImmediate(maker);
    }
}
