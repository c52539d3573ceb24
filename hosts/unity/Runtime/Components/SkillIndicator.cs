using System;
using UnityEngine;

namespace Meshwright
{
    /// <summary>
    /// An area of effect whose picture is its hit test. It starts at this object's position and points along
    /// transform.forward, or transform.up in the Xy plane. Sizes are in metres: scale and tilt change nothing.
    /// </summary>
    [ExecuteAlways, DefaultExecutionOrder(Order), AddComponentMenu("Meshwright/Skill Indicator")]
    public sealed class SkillIndicator : GeneratedMesh
    {
        /// <summary>What is hit. The transform stands in for its <c>At</c> and <c>Yaw</c>.</summary>
        public Indicator Area = new Indicator();

        /// <summary>How far the fill has come, from 0 to 1. Changing it rebuilds nothing.</summary>
        [Limits(0, 1, true), Tooltip("How far the fill has come, from 0 to 1.")]
        public float Progress;

        /// <summary>What it is draped on. Without one it is flat.</summary>
        [Tooltip("What it is draped on. Without one it is flat.")]
        public IndicatorGround Ground;

        /// <summary>What blocks it, if anything.</summary>
        [Tooltip("What blocks it, if anything.")]
        public IndicatorWalls Walls;

        /// <summary>How the package's shader paints it.</summary>
        public IndicatorShading Shading = new IndicatorShading();

        /// <summary>How its mesh is made.</summary>
        public Look Look = new Look();
        private static readonly int UniformsId = Shader.PropertyToID("_MwIndicator");
        private static readonly int ProgressId = Shader.PropertyToID("_MwProgress");
        private static readonly Vector4[] Uniforms = new Vector4[6];

        [NonSerialized] private Cast cast;
        [NonSerialized] private NativeMesh drawn, piece;
        [NonSerialized] private bool isShaded;

        /// <summary>
        /// The area as it is now, for every query, in world space. It is freed when the component is disabled.
        /// </summary>
        /// <exception cref="InvalidOperationException">The component is disabled, or has a problem.</exception>
        public Cast Cast
        {
            get
            {
                Refresh();
                return cast ?? throw new InvalidOperationException(
                    Problem ?? $"\"{name}\" is disabled. To hide an indicator that still hits, disable its renderer.");
            }
        }

        private protected override Material DefaultMaterial => Materials.Indicator;

        internal override bool Moves => isShaded && (Shading.Pulse > 0 || Shading.DashSpeed != 0);

        /// <summary>
        /// Whether a point, or a round body, is in the area. For many targets, take <see cref="Cast"/> once.
        /// </summary>
        public bool Hits(Vector3 position, float radius = 0) => Cast.Hits(position, radius);

        internal override bool Ignores(string path) => path == "Area.At" || path == "Area.Yaw" || path == "Look.Space";

        private protected override void Describe(Watch inputs)
        {
            inputs.Now.Write(EnsureMaterials());
            isShaded = Renderer.sharedMaterial.HasProperty(ProgressId);
            inputs.Now.Write(isShaded);
            inputs.Now.Write(Area, nameof(Area));
            inputs.Now.Write(Look, nameof(Look));
            // Of all the shading, only dashes need more of the mesh.
            inputs.Now.Write(Shading.DashSpacing);
            inputs.Add(transform.localToWorldMatrix);
            IndicatorScenery.Add(Ground, inputs);
            IndicatorScenery.Add(Walls, inputs);
        }

        private protected override void Build()
        {
            var isUpright = Area.Plane == ShapePlane.Xy;
            cast ??= new Cast(Convention.Unity);
            var yaw = cast.YawOf(isUpright ? transform.up : transform.forward, Area.Plane);
            // The fields are put back, or every move would count as an edit of the scene or prefab.
            var saved = (Area.At, Area.Yaw, Look.Space);
            try
            {
                (Area.At, Area.Yaw, Look.Space) = (transform.position, yaw, MeshSpace.Local);
                cast.Update(Area, IndicatorWalls.Index(Walls, Area.Plane));
                Draw();
            }
            finally
            {
                (Area.At, Area.Yaw, Look.Space) = saved;
            }
            CancelScaleAndTilt(Quaternion.AngleAxis(yaw, isUpright ? Vector3.forward : Vector3.down));
            drawn.WriteTo(Output, Math.Min(EnsureMaterials(), Look.Border > 0 ? 2 : 1));
            Show();
        }

        private void Draw()
        {
            var (grounds, shading) = (IndicatorGround.Pieces(Ground), isShaded ? Shading : null);
            cast.Draw(Look, Reuse(ref drawn), grounds.Count > 0 ? grounds[0] : null, shading);
            for (var index = 1; index < grounds.Count; index++)
            {
                cast.Draw(Look, Reuse(ref piece), grounds[index], shading);
                if (piece.Info.IndexCount > 0)
                {
                    drawn.Merge(piece);
                }
            }
        }

        /// <summary>The mesh was made for an object that is only turned by the yaw.</summary>
        private void CancelScaleAndTilt(Quaternion yaw)
        {
            Vector3 Local(Vector3 axis) => transform.InverseTransformVector(yaw * axis);
            var (right, up, forward) = (Local(Vector3.right), Local(Vector3.up), Local(Vector3.forward));
            if (right != Vector3.right || up != Vector3.up || forward != Vector3.forward)
            {
                drawn.Transform(right, up, forward);
            }
        }

        private protected override void Animate(float seconds)
        {
            if (!isShaded)
            {
                return;
            }

            Shading.GetUniforms(Clock, Uniforms.AsUniforms());
            var properties = Properties();
            properties.SetVectorArray(UniformsId, Uniforms);
            properties.SetFloat(ProgressId, Progress);
            Renderer.SetPropertyBlock(properties);
        }

        private protected override void Release()
        {
            Keep(ref cast, null);
            Keep(ref drawn, null);
            Keep(ref piece, null);
            base.Release();
        }
    }
}
