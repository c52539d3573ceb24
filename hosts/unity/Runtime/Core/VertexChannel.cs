namespace Meshwright
{
    public partial struct VertexChannel
    {
        /// <summary>Takes the kind, and which set or morph target.</summary>
        public VertexChannel(ChannelKind kind, int index = 0) => (Kind, Index) = (kind, index);

        /// <summary>Bytes for each vertex.</summary>
        public readonly int Size => Native.ChannelSize(this);

        /// <summary>Three floats.</summary>
        public static VertexChannel Position => new VertexChannel(ChannelKind.Position);

        /// <summary>Three floats.</summary>
        public static VertexChannel Normal => new VertexChannel(ChannelKind.Normal);

        /// <summary>Four floats.</summary>
        public static VertexChannel Tangent => new VertexChannel(ChannelKind.Tangent);

        /// <summary>Two floats.</summary>
        public static VertexChannel Uv(int set) => new VertexChannel(ChannelKind.Uv, set);

        /// <summary>Four floats of linear RGBA.</summary>
        public static VertexChannel Color(int set) => new VertexChannel(ChannelKind.Color, set);

        /// <summary>Four 16-bit joint indices.</summary>
        public static VertexChannel Joints(int set) => new VertexChannel(ChannelKind.Joints, set);

        /// <summary>Four floats.</summary>
        public static VertexChannel Weights(int set) => new VertexChannel(ChannelKind.Weights, set);

        /// <summary>Three floats that a morph target adds to the position.</summary>
        public static VertexChannel MorphPosition(int target) => new VertexChannel(ChannelKind.MorphPosition, target);

        /// <summary>Three floats that a morph target adds to the normal.</summary>
        public static VertexChannel MorphNormal(int target) => new VertexChannel(ChannelKind.MorphNormal, target);

        /// <summary>Three floats that a morph target adds to the tangent.</summary>
        public static VertexChannel MorphTangent(int target) => new VertexChannel(ChannelKind.MorphTangent, target);
    }
}
