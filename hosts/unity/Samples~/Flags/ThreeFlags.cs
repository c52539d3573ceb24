using UnityEngine;

namespace Meshwright.Samples
{
    /// <summary>A flag of each motion. Move this object while playing, and the cloth trails it.</summary>
    public sealed class ThreeFlags : MonoBehaviour
    {
        private void Start()
        {
            Add(FlagMotion.Wave, -3).Flag.Cut = Cut.Swallowtail;
            Add(FlagMotion.Cloth, -0.5f).Wind = new Vector3(7, 0, 2);
            Add(FlagMotion.Sway, 2).Sway.RateTo = 20;
        }

        private ProceduralFlag Add(FlagMotion motion, float x)
        {
            var flag = new GameObject(motion.ToString()).AddComponent<ProceduralFlag>();
            flag.transform.SetParent(transform, false);
            flag.transform.localPosition = new Vector3(x, 1, 0);
            flag.Motion = motion;
            return flag;
        }
    }
}
