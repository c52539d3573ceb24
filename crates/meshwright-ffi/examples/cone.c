// A cone of fire beside a wall: who is hit, and the mesh that shows it. docs/c.md says how to build this.
#include <meshwright.h>
#include <stdio.h>

#define TRY(call) do { if ((call) != MW_STATUS_OK) goto end; } while (0)

typedef struct Vertex {
    MwFloat3 position;
    MwFloat2 uv;
} Vertex;

int main(void) {
    int result = EXIT_FAILURE;
    MwWalls *walls = NULL;
    MwCast *cast = NULL;
    MwMesh *mesh = NULL;
    Vertex *vertices = NULL;
    uint32_t *indices = NULL;

    uint32_t version;
    mw_abi_version(&version);
    if (version != MW_ABI_VERSION) {
        fprintf(stderr, "the library and its header are from different releases\n");
        return result;
    }

    // In this convention forward is +Z, and fronts are clockwise.
    const MwConvention convention = MW_CONVENTION_DIRECT3D;
    const MwFloat2 fence[] = {{0.5f, 4}, {3, 4}};
    const MwWall wall = mw_wall_polyline((MwFloat2List){fence, 2});
    TRY(mw_walls_new(convention, &wall, 1, MW_PLANE_XZ, &walls));
    TRY(mw_cast_new(convention, &cast));
    TRY(mw_mesh_new(convention, &mesh));

    // A game does all that follows on each frame.
    MwSector cone = mw_sector();
    cone.radius = 10;
    cone.angle = 90;
    MwIndicator indicator = mw_indicator();
    indicator.shape = mw_shape_sector(cone);
    TRY(mw_cast_update(cast, &indicator, walls));

    const MwTarget targets[] = {{{-2, 0, 7}, 0.5f}, {{2, 0, 7}, 0.5f}};
    bool hit[2];
    TRY(mw_cast_hits_all(cast, targets, 2, hit, 2));
    printf("in the open: %s; behind the wall: %s\n", hit[0] ? "hit" : "safe", hit[1] ? "hit" : "safe");

    const MwLook look = mw_look();
    MwMeshInfo info;
    TRY(mw_cast_draw(cast, &look, mesh, NULL));
    TRY(mw_mesh_info(mesh, &info));

    // These would be an engine's mapped buffers.
    const size_t vertex_bytes = info.vertex_count * sizeof *vertices, index_bytes = info.index_count * sizeof *indices;
    vertices = malloc(vertex_bytes);
    indices = malloc(index_bytes);
    const MwVertexChannel layout[] = {{MW_CHANNEL_KIND_POSITION, 0}, {MW_CHANNEL_KIND_UV, 0}};
    TRY(mw_mesh_pack_vertices(mesh, layout, 2, vertices, vertex_bytes));
    TRY(mw_mesh_pack_indices(mesh, sizeof *indices, indices, index_bytes));
    printf("%u triangles, reaching z = %.2f\n", info.index_count / 3, info.bounds.max.z);
    result = EXIT_SUCCESS;

end:
    if (result != EXIT_SUCCESS) {
        const char *message;
        mw_last_error(&message);
        fprintf(stderr, "%s\n", message);
    }
    free(indices);
    free(vertices);
    mw_free(mesh);
    mw_free(cast);
    mw_free(walls);
    return result;
}
