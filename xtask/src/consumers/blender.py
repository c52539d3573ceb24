"""Makes files with Blender's exporters, and says what Blender sees in a scene or a file.

`blender.py make` writes the character, and `blender.py read FILE...` a FILE.json for each.
"""

import json
import math
import sys
from pathlib import Path
from typing import Any

import bpy

FRAMES = (0, 7, 20)
BONES = 6


def describe(name: str) -> None:
    """Triangles in world space, with Y and V up, at each frame."""
    scene = bpy.context.scene
    # An importer draws bones with a mesh of its own.
    shapes = {bone.custom_shape for it in scene.objects if it.pose for bone in it.pose.bones}
    objects = [it for it in scene.objects if it.type == "MESH" and it not in shapes]
    frames = []
    for frame in FRAMES:
        scene.frame_set(frame)
        corners = []
        for source in objects:
            posed = source.evaluated_get(bpy.context.evaluated_depsgraph_get())
            mesh = posed.to_mesh()
            for loop in (loop for triangle in mesh.loop_triangles for loop in triangle.loops):
                x, y, z = posed.matrix_world @ mesh.vertices[mesh.loops[loop].vertex_index].co
                corners.append([x, z, -y, *(mesh.uv_layers[0].uv[loop].vector if mesh.uv_layers else (0, 0))])
        frames.append(corners)
    meshes = [it.data for it in objects]
    counts = {
        # The FBX importer copies an image whose alpha it uses.
        "images": len({image.filepath or image.name for image in bpy.data.images if image.size[0] > 0}),
        "uv sets": max(len(mesh.uv_layers) for mesh in meshes),
        "colour sets": max(len(mesh.color_attributes) for mesh in meshes),
        "blend shapes": sum(len(mesh.shape_keys.key_blocks) - 1 for mesh in meshes if mesh.shape_keys),
        "influences": max(len(vertex.groups) for mesh in meshes for vertex in mesh.vertices),
    }
    Path(f"{name}.json").write_text(json.dumps({"frames": frames, "counts": counts}))


def material() -> Any:
    result = bpy.data.materials.new("paint")
    tree = result.node_tree
    normal = tree.nodes.new("ShaderNodeNormalMap")
    shader = tree.nodes["Principled BSDF"].inputs
    tree.links.new(normal.outputs[0], shader["Normal"])
    for name, kind, color, socket in [
        ("base colour.tga", "TARGA", (1, 0, 0, 1), shader["Base Color"]),
        ("normals.bmp", "BMP", (0.5, 0.5, 1, 1), normal.inputs["Color"]),
        ("roughness.tif", "TIFF", (0.3, 0.3, 0.3, 1), shader["Roughness"]),
    ]:
        image = bpy.data.images.new(name, 4, 4)
        image.generated_color = color
        image.filepath_raw, image.file_format = str(Path("textures", name).absolute()), kind
        image.save()
        node = tree.nodes.new("ShaderNodeTexImage")
        node.image = image
        tree.links.new(node.outputs[0], socket)
    return result


def make_character() -> None:
    """A skewed, textured monkey that six bones and a blend shape move, holding a cone."""
    bpy.ops.object.armature_add(location=(0.5, -1, 2), rotation=(0.2, 0.3, 0.4), enter_editmode=True)
    rig = bpy.context.object
    for number in range(1, BONES):
        bone = rig.data.edit_bones.new(f"bone {number}")
        bone.head, bone.tail = (0.1 * number, 0, 0.2 * number), (0.3, 0.1 * number, 0.3 * number)
        bone.parent = rig.data.edit_bones[number - 1]
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.ops.mesh.primitive_cone_add(vertices=5, location=(2, 0, 1), rotation=(0.5, 0, 0.2))
    bpy.context.object.parent = rig
    paint = material()
    bpy.context.object.data.materials.append(paint)
    bpy.ops.mesh.primitive_monkey_add()
    body = bpy.context.object
    body.parent = rig
    body.modifiers.new("skin", "ARMATURE").object = rig
    body.data.materials.append(paint)
    body.data.uv_layers.new(name="lightmap")
    for name in ("tint", "wear"):
        body.data.color_attributes.new(name, "BYTE_COLOR", "CORNER")
    groups = [body.vertex_groups.new(name=bone.name) for bone in rig.data.bones]
    for vertex in body.data.vertices:
        vertex.co.x += 0.4 * vertex.co.z
        for number, group in enumerate(groups):
            group.add([vertex.index], (1.2 + math.sin(number + 2 * vertex.co.z)) / 8, "REPLACE")
    body.shape_key_add(name="rest")
    shape = body.shape_key_add(name="stretch")
    for point in shape.data:
        point.co.y *= 1.5
    for frame, amount in ((0, 0.0), (20, 1.0)):
        shape.value = amount
        shape.keyframe_insert("value", frame=frame)
        for number, bone in enumerate(rig.pose.bones):
            bone.rotation_quaternion = (1, 0.2 * amount, -0.05 * number * amount, 0.1 * amount)
            bone.keyframe_insert("rotation_quaternion", frame=frame)


def export() -> None:
    scene = bpy.context.scene
    scene.frame_start, scene.frame_end = FRAMES[0], FRAMES[-1]
    scene.frame_set(0)
    take = {
        "bake_anim_use_all_actions": False,
        "bake_anim_use_nla_strips": False,
        "bake_anim_simplify_factor": 0,
    }
    fbx = bpy.ops.export_scene.fbx
    fbx(filepath="character.fbx", **take)
    fbx(filepath="z-up.fbx", axis_up="Z", axis_forward="Y", apply_scale_options="FBX_SCALE_ALL", **take)
    fbx(filepath="embedded.fbx", path_mode="COPY", embed_textures=True, use_tspace=True, **take)
    gltf = {"export_animation_mode": "ACTIVE_ACTIONS", "export_all_influences": True, "export_tangents": True}
    bpy.ops.export_scene.gltf(filepath="plain.glb", **gltf)
    bpy.ops.export_scene.gltf(filepath="draco.glb", export_draco_mesh_compression_enable=True, **gltf)
    y_up = {"up_axis": "Y", "forward_axis": "NEGATIVE_Z"}
    bpy.ops.wm.obj_export(filepath="still.obj", export_pbr_extensions=True)
    bpy.ops.wm.ply_export(filepath="still.ply", **y_up)
    bpy.ops.wm.stl_export(filepath="still.stl", ascii_format=True, **y_up)


def main(command: str, *files: str) -> None:
    if command == "make":
        bpy.ops.wm.read_factory_settings(use_empty=True)
        make_character()
        describe("character")
        export()
    for file in files:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        y_up = {"up_axis": "Y", "forward_axis": "NEGATIVE_Z"}
        importer, options = {
            ".glb": (bpy.ops.import_scene.gltf, {}),
            ".fbx": (bpy.ops.import_scene.fbx, {}),
            ".obj": (bpy.ops.wm.obj_import, y_up),
            ".ply": (bpy.ops.wm.ply_import, y_up),
            ".stl": (bpy.ops.wm.stl_import, y_up),
        }[Path(file).suffix]
        importer(filepath=str(Path(file).absolute()), **options)
        describe(file)


main(*sys.argv[1:])
