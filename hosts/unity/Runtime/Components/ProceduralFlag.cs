using System;
using System.Collections.Generic;
using UnityEngine;

namespace Meshwright
{
    /// <summary>How a flag moves.</summary>
    public enum FlagMotion
    {
        /// <summary>
        /// A formula that loops. It runs on the GPU with the Meshwright/Lit shader, and on the CPU with any other.
        /// </summary>
        Wave,

        /// <summary>A simulation, which trails the object as it moves and slides over colliders.</summary>
        Cloth,

        /// <summary>A hanging banner that swings in its own plane.</summary>
        Sway,
    }

    /// <summary>A flag, with its lower left corner at this object's origin, facing the default camera.</summary>
    [ExecuteAlways, DefaultExecutionOrder(Order), AddComponentMenu("Meshwright/Procedural Flag")]
    public sealed class ProceduralFlag : GeneratedMesh
    {
        /// <summary>How it moves.</summary>
        [Tooltip("Wave is a cheap formula, on the GPU with Meshwright/Lit. Cloth is a simulation. Sway is flat.")]
        public FlagMotion Motion = FlagMotion.Wave;

        /// <summary>Its size, outline and pins.</summary>
        public Flag Flag = new Flag();

        /// <summary>The wave. The wind blows along the object's own X.</summary>
        public Wave Wave = new Wave();

        /// <summary>The wave's phase and wind, which may change on every frame.</summary>
        public WaveInstance Instance = new WaveInstance();

        /// <summary>The cloth. The wind blows in the world, and a change here starts the cloth again.</summary>
        public ClothSettings Cloth = new ClothSettings();

        /// <summary>Seconds that cloth has already flown when it is first seen.</summary>
        [Limits(0, 10, true), Tooltip("Seconds that the cloth has already flown when it is first seen.")]
        public float Settle = 1;

        /// <summary>Spheres and capsules that cloth cannot enter.</summary>
        [Tooltip("Spheres and capsules that the cloth cannot enter.")]
        public List<Collider> Colliders = new List<Collider>();

        /// <summary>The sway.</summary>
        public Sway Sway = new Sway();
        private static readonly int WavesId = Shader.PropertyToID("_MwWaves");
        private static readonly int FrontsOnlyId = Shader.PropertyToID("_MwFrontsOnly");
        private static readonly int UniformsId = Shader.PropertyToID("_MwWave");
        private static readonly int InstanceId = Shader.PropertyToID("_MwWaveInstance");
        private static readonly Vector4[] Uniforms = new Vector4[13];
        private readonly ClothColliders solids = new ClothColliders();
        [NonSerialized] private NativeMesh pose;
        [NonSerialized] private WavingFlag waving;
        [NonSerialized] private ClothTemplate template;
        [NonSerialized] private ClothInstance cloth;
        [NonSerialized] private bool hasOwnShader;
        [NonSerialized] private float scale;

        /// <summary>
        /// The wind on cloth, in metres a second in the world, in place of its settings'. It may change on every frame.
        /// </summary>
        public Vector3? Wind { get; set; }

        private protected override Material DefaultMaterial => Materials.Lit;

        internal override bool Moves => true;

        private Float3? WindOrNone => Wind.HasValue ? Wind.Value : default(Float3?);

        /// <summary>Takes cloth to where the object now is, whole, so that it does not whip after a jump.</summary>
        public void Teleport()
        {
            scale = Mathf.Max(Mathf.Abs(transform.lossyScale.y), 1e-6f);
            cloth?.Teleport(transform.position / scale, transform.rotation);
        }

        internal override MorphLoop BakeLoop() => Motion switch
        {
            FlagMotion.Wave => waving.Bake(),
            FlagMotion.Cloth =>
                template.Bake(Convention.Unity, colliders: solids.RelativeTo(transform, scale, Colliders)),
            _ => MorphLoop.FromSway(Sway, Flag),
        };

        internal override bool Ignores(string path) => path switch
        {
            nameof(Wave) or nameof(Instance) => Motion != FlagMotion.Wave,
            nameof(Cloth) or nameof(Settle) or nameof(Colliders) => Motion != FlagMotion.Cloth,
            nameof(Sway) => Motion != FlagMotion.Sway,
            _ => false,
        };

        private protected override void Describe(Watch inputs)
        {
            EnsureMaterials();
            hasOwnShader = Renderer.sharedMaterial.HasProperty(WavesId);
            inputs.Now.Write(hasOwnShader);
            inputs.Now.Write((int)Motion);
            inputs.Now.Write(Flag);
            inputs.Now.Write(Motion == FlagMotion.Wave ? Wave : Motion == FlagMotion.Cloth ? Cloth : (Parameters)Sway);
        }

        private protected override void Build()
        {
            Keep(ref waving, Motion == FlagMotion.Wave ? new WavingFlag(Flag, Wave) : null);
            Keep(ref template, Motion == FlagMotion.Cloth ? new ClothTemplate(Flag, Cloth) : null);
            // Flags in different places meet different gusts.
            var variation = (int)(Vector3.Dot(transform.position, new Vector3(13, 101, 1009)) % 1e6f + 1e6f);
            Keep(ref cloth, template != null ? new ClothInstance(Convention.Unity, template, variation) : null);
            if (template != null)
            {
                template.GetMesh(Reuse(ref pose));
                Teleport();
                cloth.Run(Settle, solids.InWorld(scale, Colliders), WindOrNone);
            }
            else
            {
                Reuse(ref pose).SetFlag(Flag);
            }
            pose.WriteTo(Output);
            var onGpu = waving != null && hasOwnShader;
            if (onGpu)
            {
                Output.bounds = waving.GetBounds(Convention.Unity);
            }

            Show();
            SetSwitches(onGpu, hasOwnShader && Flag.Back == Back.Readable);
        }

        private protected override void Animate(float seconds)
        {
            if (waving != null && hasOwnShader)
            {
                WaveOnGpu();
                return;
            }
            if (waving != null)
            {
                waving.Pose(Clock, Instance, pose);
            }
            else if (cloth != null)
            {
                Simulate(seconds);
            }
            else
            {
                pose.Sway(Sway, Flag, Clock);
            }

            pose.WritePoseTo(Output);
            Show();
        }

        private void WaveOnGpu()
        {
            waving.GetUniforms(Clock, Uniforms.AsUniforms());
            var properties = Properties();
            properties.SetVectorArray(UniformsId, Uniforms);
            properties.SetVector(InstanceId,
                new Vector4(Instance.Phase, Instance.Wind.HasValue ? Mathf.Max(Instance.Wind.Value, 0) : -1));
            Renderer.SetPropertyBlock(properties);
        }

        /// <summary>The cloth keeps its own size, in a world that is shrunk by the object's scale.</summary>
        private void Simulate(float seconds)
        {
            if (Application.IsPlaying(this) && Mathf.Approximately(scale, Mathf.Abs(transform.lossyScale.y)))
            {
                cloth.MoveTo(transform.position / scale, transform.rotation);
            }
            else
            {
                Teleport();
            }

            cloth.Advance(seconds, solids.InWorld(scale, Colliders), WindOrNone);
            cloth.Write(pose);
        }

        private void SetSwitches(bool waves, bool frontsOnly)
        {
            // Any property of its own takes a renderer out of the SRP Batcher.
            if (!waves && !frontsOnly && !Renderer.HasPropertyBlock())
            {
                return;
            }

            var properties = Properties();
            properties.SetFloat(WavesId, waves ? 1 : 0);
            properties.SetFloat(FrontsOnlyId, frontsOnly ? 1 : 0);
            Renderer.SetPropertyBlock(properties);
        }

        private protected override void Release()
        {
            if (pose != null && Renderer != null)
            {
                SetSwitches(false, false);
            }

            Keep(ref pose, null);
            Keep(ref waving, null);
            Keep(ref cloth, null);
            Keep(ref template, null);
            base.Release();
        }
    }
}
