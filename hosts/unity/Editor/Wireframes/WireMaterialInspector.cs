using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>
    /// The wire shader's uniforms mean nothing to a person, so a material keeps its shading in a tag, and that is
    /// edited.
    /// </summary>
    internal sealed class WireMaterialInspector : ShaderGUI
    {
        private const string Tag = "MeshwrightShading";
        private string problem;

        public static void Store(Material material, WireShading shading)
        {
            material.SetShading(shading);
            material.SetOverrideTag(Tag, JsonUtility.ToJson(shading));
        }

        /// <summary>Gives a material that has just been made the default shading.</summary>
        public override void ValidateMaterial(Material material)
        {
            // Unity complains of any change to a package's own assets.
            var isPackaged = AssetDatabase.GetAssetPath(material)
                .StartsWith(AssetFolder.Package, System.StringComparison.Ordinal);
            if (material.GetTag(Tag, false) == "" && Library.IsAvailable && !isPackaged)
            {
                Store(material, new WireShading());
            }
        }

        public override void OnGUI(MaterialEditor editor, MaterialProperty[] properties)
        {
            // A WireframeMaker is here only to hold the shading for SerializedObject.
            var holder = ScriptableObject.CreateInstance<WireframeMaker>();
            try
            {
                JsonUtility.FromJsonOverwrite(((Material)editor.target).GetTag(Tag, false, "{}"), holder.Shading);
                using var host = new SerializedObject(holder);
                var shading = host.FindProperty(nameof(holder.Shading));
                var area = EditorGUILayout.GetControlRect(true, ParameterLayout.Height(shading, typeof(WireShading)));
                ParameterLayout.Draw(area, shading, typeof(WireShading), new GUIContent("Shading"));
                EditorGUILayout.LabelField(problem ?? "", EditorStyles.wordWrappedLabel);
                if (host.ApplyModifiedPropertiesWithoutUndo())
                {
                    StoreAll(editor, holder.Shading);
                }
            }
            finally
            {
                Object.DestroyImmediate(holder);
            }
            editor.RenderQueueField();
        }

        private void StoreAll(MaterialEditor editor, WireShading shading)
        {
            problem = null;
            try
            {
                foreach (var target in editor.targets)
                {
                    Edit.Record((Material)target, "Wire Shading", material => Store(material, shading));
                }
            }
            catch (MeshwrightException error)
            {
                problem = error.Message;
            }
        }
    }
}
