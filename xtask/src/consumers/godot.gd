# Prints the corners of the imported model's triangles in world space, with V up and fronts counter-clockwise.
extends SceneTree

func _init() -> void:
	var seen := {"frames": [[]], "counts": {"images": 0}}
	visit(load("res://model.glb").instance(), Transform(), seen)
	print(to_json(seen))
	quit()

func visit(node: Spatial, parent: Transform, seen: Dictionary) -> void:
	var world := parent * node.transform
	for surface in range(node.mesh.get_surface_count() if node is MeshInstance else 0):
		var arrays: Array = node.mesh.surface_get_arrays(surface)
		var indices: PoolIntArray = arrays[Mesh.ARRAY_INDEX]
		indices.invert()
		for vertex in indices:
			var position: Vector3 = world.xform(arrays[Mesh.ARRAY_VERTEX][vertex])
			var uv: Vector2 = arrays[Mesh.ARRAY_TEX_UV][vertex]
			seen.frames[0].append([position.x, position.y, position.z, uv.x, 1.0 - uv.y])
		seen.counts.images += int(node.mesh.surface_get_material(surface).albedo_texture != null)
	for child in node.get_children():
		visit(child, world, seen)
