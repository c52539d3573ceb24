using UnityEngine;

namespace Meshwright
{
    /// <summary>Any shape of the catalogue as this object's mesh. Change a field and the mesh follows.</summary>
    [ExecuteAlways, DefaultExecutionOrder(Order), AddComponentMenu("Meshwright/Procedural Shape")]
    public sealed class ProceduralShape : DeformedMesh
    {
        /// <summary>The shape and its sizes.</summary>
        [SerializeReference]
        public IAnyShape Shape = (IAnyShape)new Indicator().Shape;

        /// <summary>How it becomes a mesh.</summary>
        public ShapeOptions Options = new ShapeOptions();

        private protected override void Describe(Watch inputs)
        {
            inputs.Now.WriteAnyShape(Shape);
            inputs.Now.Write(Options, nameof(Options));
            base.Describe(inputs);
        }

        private protected override void BuildRest(NativeMesh into)
        {
            into.SetShape(Shape, Options);
            into.WriteTo(Output, EnsureMaterials());
        }
    }
}
