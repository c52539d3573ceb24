using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Meshwright
{
    /// <summary>
    /// A triangle mesh. Keep one and refill it: then only the methods that return arrays make garbage.
    /// </summary>
    public sealed class NativeMesh : NativeObject
    {
        private static readonly ShapeOptions DefaultOptions = new ShapeOptions();

        /// <summary>An empty mesh, whose data goes in and comes out in <paramref name="convention"/>.</summary>
        public NativeMesh(Convention convention) : base(Native.MeshNew(convention))
        {
            Convention = convention;
        }

        /// <summary>How its points, triangles and UVs are meant.</summary>
        public Convention Convention { get; }

        /// <summary>Counts and bounds. They are measured each time, so keep the result.</summary>
        public MeshInfo Info
        {
            get
            {
                Native.MeshInfo(this, out MeshInfo info);
                return info;
            }
        }

        /// <summary>Replaces the mesh with a shape. One of no area gives an empty mesh.</summary>
        public void SetShape(IAnyShape shape, ShapeOptions options = null) =>
            Native.MeshSetShape(this, shape, options ?? DefaultOptions);

        /// <summary>
        /// <see cref="SetShape"/> and packing into the arrays that a hand-written loop would fill, all in
        /// one call, which is much faster for a small shape. Any vectors of three and two floats will do, and 16-bit or 32-bit
        /// indices. A shape without UVs needs no <paramref name="uvs"/>. If an array is too short it throws, and the mesh
        /// still holds the shape.
        /// </summary>
        public unsafe MeshCounts PackShape<TVector3, TVector2, TIndex>(
            IAnyShape shape,
            ShapeOptions options,
            TVector3[] positions,
            TVector3[] normals,
            TVector2[] uvs,
            TIndex[] indices)
            where TVector3 : unmanaged
            where TVector2 : unmanaged
            where TIndex : unmanaged
        {
            if (sizeof(TVector3) != sizeof(Float3) || sizeof(TVector2) != sizeof(Float2))
            {
                throw new MeshwrightException($"{typeof(TVector3)} must be three floats, and {typeof(TVector2)} two");
            }
            if (positions == null || normals == null || indices == null || positions == normals)
            {
                throw new MeshwrightException("`positions`, `normals` and `indices` must be three arrays", Status.BadPointer);
            }
            uvs ??= Array.Empty<TVector2>();
            WordWriter words = WordWriter.ForCall();
            words.WriteAnyShape(shape, nameof(shape));
            int shapeEnd = words.Count;
            (options ?? DefaultOptions).WriteTo(words);
            MeshCounts counts;
            // Not through the generated call, since on Mono its four spans would take a tenth of the time.
            fixed (void* first = &words.Buffer[0], positionsStart = positions, normalsStart = normals, uvsStart = uvs, indicesStart = indices)
            {
                Native.Check(Native.meshwright_mesh_pack_shape(
                    this,
                    new RawSpan(first, shapeEnd),
                    new RawSpan((int*)first + shapeEnd, words.Count - shapeEnd),
                    new RawSpan(positionsStart, positions.Length),
                    new RawSpan(normalsStart, normals.Length),
                    new RawSpan(uvsStart, uvs.Length),
                    sizeof(TIndex),
                    new RawSpan(indicesStart, (nint)indices.Length * sizeof(TIndex)),
                    &counts));
            }
            return counts;
        }

        /// <summary>Replaces the mesh with a flag at rest.</summary>
        public void SetFlag(Flag flag) => Native.MeshSetFlag(this, flag);

        /// <summary>Replaces the mesh with the pole of <paramref name="flag"/>.</summary>
        public void SetPole(Pole pole, Flag flag) => Native.MeshSetPole(this, pole, flag);

        /// <summary>
        /// Replaces the mesh with your own. An empty span is an absent channel, and <paramref name="uvs"/> and
        /// <paramref name="colors"/> may each hold several sets, one after another.
        /// </summary>
        public void Set(
            ReadOnlySpan<Float3> positions,
            ReadOnlySpan<int> indices,
            ReadOnlySpan<int> submeshIndexCounts = default,
            ReadOnlySpan<Float3> normals = default,
            ReadOnlySpan<Float4> tangents = default,
            ReadOnlySpan<Float2> uvs = default,
            ReadOnlySpan<Float4> colors = default)
        {
            // Apart at first, so that a bad channel leaves this mesh as it was.
            using var made = new NativeMesh(Convention);
            Native.MeshSetTriangles(made, positions, indices, submeshIndexCounts);
            made.AddSets(ChannelKind.Normal, normals, normals.Length);
            made.AddSets(ChannelKind.Tangent, tangents, tangents.Length);
            made.AddSets(ChannelKind.Uv, uvs, positions.Length);
            made.AddSets(ChannelKind.Color, colors, positions.Length);
            CopyFrom(made);
        }

        /// <summary>Adds or replaces the normals, the tangents, or a set of UVs or colours. Sets are added in order.</summary>
        public void SetChannel<T>(VertexChannel channel, ReadOnlySpan<T> values) where T : unmanaged =>
            Native.MeshSetChannel(this, channel, MemoryMarshal.Cast<T, float>(values));

        /// <summary>Replaces the mesh with a copy of <paramref name="source"/>, which may have another convention.</summary>
        public void CopyFrom(NativeMesh source) => Native.MeshCopyFrom(this, source);

        /// <summary>Appends <paramref name="other"/>, whose submeshes become further submeshes.</summary>
        public void Merge(NativeMesh other) => Native.MeshMerge(this, other);

        /// <summary>Removes everything, and keeps the buffers.</summary>
        public void Clear() => Native.MeshClear(this);

        /// <summary>Scales, turns and moves the mesh along the axes of its convention.</summary>
        public void Transform(MeshTransform transform) => Native.MeshTransform(this, transform);

        /// <summary>Takes the X, Y and Z axes to these three, and then moves the mesh. Fronts stay fronts.</summary>
        public void Transform(Float3 xAxis, Float3 yAxis, Float3 zAxis, Float3 translation = default) =>
            Native.MeshApplyMatrix(this, xAxis, yAxis, zAxis, translation);

        /// <summary>Moves the vertices of a mesh that was set to <paramref name="flag"/> to where they have swayed.</summary>
        public void Sway(Sway sway, Flag flag, double time) => Native.MeshSway(this, sway, flag, time);

        /// <summary>
        /// Replaces the mesh with another one, as each deformer in turn leaves it at <paramref name="time"/>. Their points
        /// and directions are in this mesh's convention.
        /// </summary>
        public void SetDeformed(NativeMesh source, IReadOnlyList<IDeformer> deformers, double time) =>
            Native.MeshSetDeformed(this, source, deformers, time);

        /// <summary>Computes normals or tangents, welds, flips, projects UVs or reorders.</summary>
        /// <returns>The old index of each new vertex, for carrying along data of your own.</returns>
        public int[] Apply(IOperation operation) => Native.MeshApply(this, operation);

        /// <summary>
        /// Splits and labels the mesh for drawing as a wireframe. The labels become UV set 0, and triangles keep their order.
        /// </summary>
        /// <returns>The old index of each new vertex, for carrying along data of your own.</returns>
        public int[] ApplyWireframe(Wireframe wireframe) => Native.MeshApplyWireframe(this, wireframe);

        /// <summary>Cuts a flat mesh into convex solids, for a physics engine. Dispose of each.</summary>
        public NativeMesh[] ConvexPieces(ShapePlane plane, float depth)
        {
            using var list = new MeshList(Native.MeshConvexPieces(this, plane, depth));
            var pieces = new NativeMesh[Native.MeshListCount(list)];
            for (int i = 0; i < pieces.Length; i++)
            {
                Native.MeshListGet(list, i, pieces[i] = new NativeMesh(Convention));
            }
            return pieces;
        }

        /// <summary>Measures one submesh.</summary>
        public Submesh GetSubmesh(int index) => Native.MeshSubmesh(this, index);

        /// <summary>Whether the mesh has a channel. An empty mesh has them all.</summary>
        public bool Has(VertexChannel channel) => Native.MeshHas(this, channel);

        /// <summary>The name of a morph target, which may be empty.</summary>
        public string MorphName(int index) => Native.MeshMorphName(this, index);

        /// <summary>Writes the channels of <paramref name="layout"/>, interleaved in that order with no padding.</summary>
        public void PackVertices<T>(ReadOnlySpan<VertexChannel> layout, Span<T> into) where T : unmanaged =>
            Native.MeshPackVertices(this, layout, into);

        /// <summary>Writes the triangles as 16-bit or 32-bit integers, whichever <typeparamref name="T"/> is.</summary>
        public unsafe void PackIndices<T>(Span<T> into) where T : unmanaged =>
            Native.MeshPackIndices(this, sizeof(T), into);

        /// <summary>One channel in a new array. A <typeparamref name="T"/> holds one vertex's values.</summary>
        public unsafe T[] ToArray<T>(VertexChannel channel) where T : unmanaged
        {
            if (sizeof(T) != channel.Size)
            {
                throw new MeshwrightException($"the channel has {channel.Size} bytes for each vertex, and {typeof(T)} has {sizeof(T)}");
            }
            var values = new T[Info.VertexCount];
            PackVertices<T>(stackalloc[] { channel }, values);
            return values;
        }

        /// <summary>The triangles in a new array.</summary>
        public int[] IndicesToArray()
        {
            var indices = new int[Info.IndexCount];
            PackIndices<int>(indices);
            return indices;
        }

        private void AddSets<T>(ChannelKind kind, ReadOnlySpan<T> values, int setLength) where T : unmanaged
        {
            for (int set = 0; !values.IsEmpty; set++)
            {
                int length = setLength > 0 ? Math.Min(setLength, values.Length) : values.Length;
                SetChannel(new VertexChannel(kind, set), values.Slice(0, length));
                values = values.Slice(length);
            }
        }
    }

    internal sealed class MeshList : NativeObject
    {
        internal MeshList(IntPtr made) : base(made)
        {
        }
    }
}
