// What only C can get wrong, and the header's own writers. `cargo xtask test unity` runs this under valgrind.
#include <math.h>
#include <meshwright.h>
#include <stdio.h>

static int failures;

static void check(bool holds, const char *what, int line) {
    if (holds) return;
    const char *message;
    mw_last_error(&message);
    fprintf(stderr, "line %d: %s (the last error was: %s)\n", line, what, message);
    failures++;
}

static bool says(const char *part) {
    const char *message;
    return mw_last_error(&message) == MW_STATUS_OK && strstr(message, part);
}

#define CHECK(condition) check(condition, #condition, __LINE__)
#define WORKS(call) CHECK((call) == MW_STATUS_OK)
#define FAILS(call, status, part) CHECK((call) == MW_STATUS_##status && says(part))

static const MwVertexChannel POSITION = {MW_CHANNEL_KIND_POSITION, 0};

static MwMeshInfo info_of(const MwMesh *mesh) {
    MwMeshInfo info;
    WORKS(mw_mesh_info(mesh, &info));
    return info;
}

static double area_of(MwShape shape) {
    MwIndicator indicator = mw_indicator();
    MwCast *cast;
    double area = -1;
    indicator.shape = shape;
    WORKS(mw_cast_new(MW_CONVENTION_NATIVE, &cast));
    WORKS(mw_cast_update(cast, &indicator, NULL));
    WORKS(mw_cast_area(cast, &area));
    WORKS(mw_free(cast));
    return area;
}

static void bad_pointers(MwMesh *mesh) {
    const MwAnyShape shape = mw_any_shape_disc(mw_disc());
    const MwShapeOptions options = mw_shape_options();
    uint32_t words[32];
    FAILS(mw_mesh_new(MW_CONVENTION_NATIVE, NULL), BAD_POINTER, "`mesh` is null");
    FAILS(mw_mesh_set_shape(NULL, &shape, &options), BAD_POINTER, "`mesh` is null");
    FAILS(mw_mesh_set_shape(mesh, NULL, &options), BAD_POINTER, "`shape` is null");
    FAILS(mw_mesh_set_shape(mesh, &shape, NULL), BAD_POINTER, "`options` is null");
    FAILS(mw_mesh_info(mesh, NULL), BAD_POINTER, "`info` is null");
    FAILS(mw_mesh_info(mesh, (void *)((char *)words + 1)), BAD_POINTER, "not aligned");
    FAILS(mw_mesh_pack_indices(mesh, 4, NULL, 400), BAD_POINTER, "`indices` is null");
    FAILS(mw_mesh_pack_vertices(mesh, &POSITION, SIZE_MAX, words, 4), TOO_LARGE, "`layout`");
    FAILS(mw_mesh_set_deformed(mesh, mesh, NULL, 0, 0), BUSY, "passed twice");
    MwPolygon polygon = mw_polygon();
    polygon.rings = (MwFloat2ListList){NULL, 2};
    const MwAnyShape no_rings = mw_any_shape_polygon(polygon);
    FAILS(mw_mesh_set_shape(mesh, &no_rings, &options), BAD_POINTER, "`shape`");
    WORKS(mw_free(NULL));
}

static void bad_values(MwMesh *mesh) {
    MwAnyShape shape = mw_any_shape_sector(mw_sector());
    MwShapeOptions options = mw_shape_options();
    MwMesh *unmade = NULL;
    bool has;
    FAILS(mw_mesh_new(99, &unmade), BAD_PARAMETER, "`convention` must be one of");
    CHECK(unmade == NULL);
    FAILS(mw_mesh_has(mesh, (MwVertexChannel){99, 0}, &has), BAD_PARAMETER, "`kind`");
    FAILS(mw_mesh_pack_indices(mesh, 3, NULL, 0), BAD_PARAMETER, "`index_size`");
    options.uv = 99;
    FAILS(mw_mesh_set_shape(mesh, &shape, &options), BAD_PARAMETER, "`uv` must be one of");
    options = mw_shape_options();
    shape.as.sector.radius = NAN;
    FAILS(mw_mesh_set_shape(mesh, &shape, &options), BAD_PARAMETER, "`radius` must be a finite number");
    shape.kind = 9999;
    FAILS(mw_mesh_set_shape(mesh, &shape, &options), BAD_PARAMETER, "`shape` must be one of");

    // As from bindings of another version, or written by hand.
    const uint32_t disc = MW_ANY_SHAPE_DISC, endless = UINT32_MAX;
    const MwSpan option_words = mw_span(&options, sizeof options / 4);
    FAILS(meshwright_mesh_set_shape(mesh, mw_span(&disc, 1), option_words), BAD_DATA, "`words` has 1 entries");
    float period;
    FAILS(meshwright_deformers_period(mw_span(&endless, 1), &period), BAD_DATA, "`words`");

    MwCompound cycle = mw_compound();
    MwPart part = mw_part();
    cycle.parts = (MwPartList){&part, 1};
    part.shape = mw_shape_compound(cycle);
    shape = mw_any_shape_compound(cycle);
    FAILS(mw_mesh_set_shape(mesh, &shape, &options), BAD_POINTER, "`shape`");
}

// Valgrind sees a byte too many, or a byte left unwritten.
static void buffers(const MwMesh *mesh) {
    const MwMeshInfo info = info_of(mesh);
    const size_t size = info.vertex_count * sizeof(MwFloat3);
    char *bytes = malloc(size + 1);
    FAILS(mw_mesh_pack_vertices(mesh, &POSITION, 1, bytes, size - 1), SHORT_BUFFER, "`vertices` has room for 47 bytes");
    FAILS(mw_mesh_pack_indices(mesh, 2, bytes, 11), SHORT_BUFFER, "where 12 are needed");
    WORKS(mw_mesh_pack_vertices(mesh, &POSITION, 1, bytes + 1, size));
    for (size_t vertex = 0; vertex < info.vertex_count; vertex++) {
        MwFloat3 corner;
        memcpy(&corner, bytes + 1 + vertex * sizeof corner, sizeof corner);
        CHECK(fabsf(corner.x) == 2 && fabsf(corner.y) == 1 && corner.z == 0);
    }
    free(bytes);
}

static void lists_and_unions(MwMesh *mesh) {
    // Long enough to leave the writer's own room.
    enum { CORNERS = 1000 };
    MwFloat2 rim[CORNERS];
    const double step = 8 * atan(1) / CORNERS;
    for (int i = 0; i < CORNERS; i++) rim[i] = (MwFloat2){(float)(3 * cos(i * step)), (float)(3 * sin(i * step))};
    const MwFloat2 hole[] = {{0, 0}, {1, 0}, {0, 1}};
    const MwFloat2List rings[] = {{rim, CORNERS}, {hole, 3}};
    MwPolygon polygon = mw_polygon();
    polygon.rings = (MwFloat2ListList){rings, 2};
    const double area = 4.5 * CORNERS * sin(step) - 0.5;
    CHECK(fabs(area_of(mw_shape_polygon(polygon)) - area) < 1e-3);

    MwPart parts[] = {mw_part(), mw_part()};
    MwRectangle square = mw_rectangle();
    square.width = square.height = 1;
    parts[0].shape = mw_shape_polygon(polygon);
    parts[1].shape = mw_shape_rectangle(square);
    parts[1].at = (MwFloat2){-1, -1};
    parts[1].combine = MW_COMBINE_DIFFERENCE;
    MwCompound compound = mw_compound();
    compound.parts = (MwPartList){parts, 2};
    CHECK(fabs(area_of(mw_shape_compound(compound)) - (area - 1)) < 1e-3);

    // Unions of a fixed size are passed as they lie in memory.
    MwTween tween = mw_tween();
    tween.duration = 1.5f;
    tween.looping = MW_LOOPING_YOYO;
    MwTwist twist = mw_twist();
    twist.angle = mw_driven_tween(tween);
    const MwDeformer stack[] = {mw_deformer_ripple(mw_ripple()), mw_deformer_twist(twist)};
    float period;
    MwMesh *deformed;
    WORKS(mw_deformers_period(stack, 2, &period));
    CHECK(period == 3);
    WORKS(mw_mesh_new(MW_CONVENTION_UNITY, &deformed));
    WORKS(mw_mesh_set_deformed(deformed, mesh, stack, 2, 0.5));
    CHECK(info_of(deformed).bounds.max.z > info_of(deformed).bounds.min.z);
    WORKS(mw_free(deformed));
}

static void objects_outlive_what_they_were_made_from(MwMesh *mesh) {
    const MwFlag flag = mw_flag();
    const MwCloth settings = mw_cloth();
    MwClothTemplate *prepared;
    MwClothInstance *cloth;
    uint32_t steps;
    WORKS(mw_cloth_template_from_flag(&flag, &settings, &prepared));
    WORKS(mw_cloth_template_mesh(prepared, mesh));
    WORKS(mw_cloth_new(MW_CONVENTION_NATIVE, prepared, 0, &cloth));
    WORKS(mw_free(prepared));
    WORKS(mw_cloth_advance(cloth, 0.05f, NULL, 0, NULL, &steps));
    WORKS(mw_cloth_write(cloth, mesh));
    CHECK(steps == 3 && info_of(mesh).bounds.min.y < 0);
    WORKS(mw_free(cloth));
}

static void recipes(MwMesh *mesh) {
    const char good[] = "version = 1\n[meshes.tile]\nshape = 'rectangle'\nwidth = 6\nmaterial = { color = 'red' }";
    const char bad[] = "version = 1\n[meshes.tile]\nshape = 'rectangle'\nwidht = 6";
    MwRecipe *recipe;
    MwRecipeContents contents;
    WORKS(mw_recipe_new(MW_CONVENTION_NATIVE, &recipe));
    FAILS(mw_recipe_build(recipe, bad, strlen(bad), MW_RECIPE_SYNTAX_TOML, "."), BAD_RECIPE, "line 4, column 1");
    FAILS(mw_recipe_build(recipe, good, strlen(good), MW_RECIPE_SYNTAX_TOML, "\xff"), BAD_DATA, "`folder`");
    WORKS(mw_recipe_build(recipe, good, strlen(good), MW_RECIPE_SYNTAX_TOML, "."));
    WORKS(mw_recipe_contents(recipe, &contents));
    const MwRecipeModel *model = contents.models.items;
    CHECK(contents.models.count == 1 && strcmp(model->name, "tile") == 0 && model->nodes.count == 1);
    const MwFloat4 color = model->materials.items[model->nodes.items->materials.items[0]].color;
    CHECK(color.x == 1 && color.y == 0);
    WORKS(mw_recipe_mesh(recipe, (uint32_t)model->nodes.items->mesh_index, mesh));
    CHECK(info_of(mesh).bounds.max.x == 3);
    FAILS(mw_recipe_mesh(recipe, 1, mesh), BAD_PARAMETER, "`index` must be less than 1");
    WORKS(mw_free(recipe));
}

int main(void) {
    MwRectangle rectangle = mw_rectangle();
    rectangle.width = 4;
    rectangle.height = 2;
    const MwAnyShape shape = mw_any_shape_rectangle(rectangle);
    const MwShapeOptions options = mw_shape_options();
    MwMesh *mesh;
    WORKS(mw_mesh_new(MW_CONVENTION_NATIVE, &mesh));
    WORKS(mw_mesh_set_shape(mesh, &shape, &options));
    bad_pointers(mesh);
    bad_values(mesh);
    // No failure has changed the rectangle.
    buffers(mesh);
    lists_and_unions(mesh);
    objects_outlive_what_they_were_made_from(mesh);
    recipes(mesh);
    WORKS(mw_free(mesh));
    printf("the C ABI: %d failed\n", failures);
    return failures > 0;
}
