using System;
using System.Collections.Generic;
using System.Linq;
using Checks;
using UnityDouble;
using UnityEngine;
using UnityEngine.Rendering;
using static Meshwright.Tests.Sandbox;

namespace Meshwright.Tests
{
    internal static class ShapeTests
    {
        /// <summary>
        /// A right triangle with its square corner at the origin, 3 to the right and 1 up or forward.
        /// </summary>
        private static ProceduralShape Wedge(ShapePlane plane)
        {
            var shape = Add<ProceduralShape>();
            var corners = new List<Float2> { new Float2(0, 0), new Float2(3, 0), new Float2(0, 1) };
            shape.Shape = new Polygon { Rings = { corners } };
            (shape.Options.Plane, shape.Options.Tangents) = (plane, true);
            return shape;
        }

        [Test]
        private static void UprightItFacesTheDefaultCameraUnmirrored() =>
            Author(() => CheckWedge(ShapePlane.Xy, Vector3.up, -Vector3.forward));

        [Test]
        private static void OnTheGroundItFacesUpAndPointsForward() =>
            Author(() => CheckWedge(ShapePlane.Xz, Vector3.forward, Vector3.up));

        private static void CheckWedge(ShapePlane plane, Vector3 ahead, Vector3 front)
        {
            var mesh = Wedge(plane).Mesh;
            Near(1.5f * front, Front(Triangles(mesh).Single()));
            for (var vertex = 0; vertex < mesh.vertexCount; vertex++)
            {
                var (uv, tangent) = (mesh.Stored<Vector2>(VertexAttribute.TexCoord0)[vertex], mesh.tangents[vertex]);
                Near(3 * uv.x * Vector3.right + uv.y * ahead, mesh.vertices[vertex]);
                Near(front, mesh.normals[vertex]);
                // A normal map's red runs along U, and its green along V.
                Near(Vector3.right, tangent);
                Near(ahead, tangent.w * Vector3.Cross(front, tangent));
            }
            Near(Vector3.zero, mesh.bounds.min);
            Near(3 * Vector3.right + ahead, mesh.bounds.max);
        }

        [Test]
        private static void EveryShapeIsBuiltAndSurvivesSaving() => Author(() =>
        {
            foreach (var type in Catalogue.Of(typeof(IAnyShape)))
            {
                var shape = Add<ProceduralShape>();
                shape.Shape = (IAnyShape)Activator.CreateInstance(type);
                using var expected = new NativeMesh(Convention.Unity);
                expected.SetShape(shape.Shape);
                var loaded = Shown(Engine.SaveAndLoad(shape.gameObject).transform);
                Check.Same(expected.ToArray<Vector3>(VertexChannel.Position), loaded.vertices, type.Name);
                Check.True(Holds(loaded.bounds, loaded.vertices), type.Name);
            }
        });

        [Test]
        private static void NestedShapesAndTweensSurviveSaving() => Author(() =>
        {
            var shape = Wedge(ShapePlane.Xy);
            var inner = new Compound { Parts = { new Part { Shape = (IShape)shape.Shape, At = new Float2(5, 0) } } };
            shape.Shape =
                new Compound
                {
                    Parts = { new Part { Shape = new Rectangle { Width = 2, Height = 2 } },
                new Part { Shape = inner } }
                };
            shape.Options.Pivot = new Float2(0, 0);
            shape.Deformers.Add(new Ripple { Amplitude = new NumberTween { From = 0.25f, To = 1 } });
            var loaded = Shown(Engine.SaveAndLoad(shape.gameObject).transform);
            Check.Same(shape.Mesh.vertices, loaded.vertices);
            Check.Near(9, loaded.bounds.max.x, 1e-4);
        });

        [Test]
        private static void IndicesWidenPast65535Vertices() => Play(() =>
        {
            var (shape, grid) = (Add<ProceduralShape>(), new GridShape { Width = 2, Height = 3 });
            shape.Shape = grid;
            foreach (var (columns, rows,
                format) in new[] { (254, 256, IndexFormat.UInt16), (255, 255, IndexFormat.UInt32),
                (1, 1, IndexFormat.UInt16) })
            {
                (grid.Columns, grid.Rows) = (columns, rows);
                Check.Equal(((columns + 1) * (rows + 1), format), (shape.Mesh.vertexCount, shape.Mesh.indexFormat));
                Check.Near(6, Area(shape.Mesh), 1e-2);
            }
        });

        [Test]
        private static void AnimatingThroughNothingMakesNoGarbage() => Play(() =>
        {
            var (shape, sector, frames) = (Add<ProceduralShape>(), new Sector { Angle = 360 }, 0);
            shape.gameObject.AddComponent<MeshCollider>();
            shape.Shape = sector;
            Engine.Frame();
            Check.NoGarbage(() =>
            {
                sector.Angle = 30 * (frames++ % 13);
                Engine.Frame();
                Check.True(Shown(shape).vertexCount > 0 == sector.Angle > 0);
            });
        });

        [Test]
        private static void AnUnchangedShapeIsNotBuiltAgain() => Play(() =>
        {
            var shape = Add<ProceduralShape>();
            shape.Deformers.Add(new Twist());
            Engine.Frame();
            var version = shape.Version;
            Engine.Frame();
            Check.Equal(version, shape.Version);
        });

        [Test]
        private static void AColliderFollowsUnlessItHasAMeshOfItsOwn() => Play(() =>
        {
            var shape = Add<ProceduralShape>();
            var collider = shape.gameObject.AddComponent<MeshCollider>();
            shape.Shape = new Rectangle { Width = 8, Height = 2 };
            Engine.Frame();
            Near(new Vector3(8, 2, 0), collider.Cooked.size);
            Near(new Vector3(8, 2, 0), Engine.SaveAndLoad(shape.gameObject).GetComponent<MeshCollider>().Cooked.size);
            var own = collider.sharedMesh = Shown(GameObject.CreatePrimitive(PrimitiveType.Cube).transform);
            shape.Rebuild();
            Check.True(collider.sharedMesh == own);
        });
    }
}
