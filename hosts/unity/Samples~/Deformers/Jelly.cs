using UnityEngine;

namespace Meshwright.Samples
{
    /// <summary>Unity's own sphere, with lumps that a tween swells and a twist that this script turns.</summary>
    public sealed class Jelly : MonoBehaviour
    {
        private readonly Twist twist = new Twist();

        private void Start()
        {
            var ball = GameObject.CreatePrimitive(PrimitiveType.Sphere);
            ball.transform.SetParent(transform, false);
            var deformer = ball.AddComponent<MeshDeformer>();
            var swell = new NumberTween { From = 0.02f, To = 0.08f, Ease = Easing.InOutSine, Looping = Looping.Yoyo };
            deformer.Deformers.Add(new Noise { Amplitude = swell, Wavelength = 0.5f });
            deformer.Deformers.Add(twist);
        }

        private void Update() => twist.Angle = 120 * Mathf.Abs(Mathf.Repeat(Time.time, 4) - 2);
    }
}
