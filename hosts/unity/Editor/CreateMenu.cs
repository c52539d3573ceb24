using UnityEditor;
using UnityEngine;

namespace Meshwright.Editor
{
    /// <summary>The entries under GameObject, and in the hierarchy's menu.</summary>
    internal static class CreateMenu
    {
        [MenuItem("GameObject/Meshwright/Shape", false, 10)]
        private static void CreateShape(MenuCommand command) => Create<ProceduralShape>("Shape", command);

        [MenuItem("GameObject/Meshwright/Skill Indicator", false, 10)]
        private static void CreateIndicator(MenuCommand command) => Create<SkillIndicator>("Skill Indicator", command);

        [MenuItem("GameObject/Meshwright/Flag", false, 10)]
        private static void CreateFlag(MenuCommand command) => Create<ProceduralFlag>("Flag", command);

        /// <summary>
        /// ObjectFactory records the undo, and puts the object in the prefab that is open, if one is.
        /// </summary>
        private static void Create<T>(string name, MenuCommand command) where T : GeneratedMesh =>
            ObjectFactory.PlaceGameObject(ObjectFactory.CreateGameObject(name, typeof(T)),
                command.context as GameObject);
    }
}
