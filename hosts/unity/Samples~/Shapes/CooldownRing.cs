using UnityEngine;

namespace Meshwright.Samples
{
    /// <summary>A ring that fills up again and again. Changing a field is all it takes, and makes no garbage.</summary>
    [RequireComponent(typeof(ProceduralShape))]
    public sealed class CooldownRing : MonoBehaviour
    {
        public float Seconds = 3;
        private Arc arc;

        private void OnEnable() =>
            GetComponent<ProceduralShape>().Shape = arc = new Arc { Radius = 1, InnerRadius = 0.8f };

        private void Update() => arc.Angle = 360 * Mathf.Repeat(Time.time / Seconds, 1);
    }
}
