//! MikkTSpace's own tangents. The benchmark times this too.

use meshwright::Mesh;

/// The tangent at each corner of each triangle.
pub fn reference_tangents(mesh: &Mesh) -> Vec<[f32; 4]> {
    let mut reference = Reference(mesh, vec![[0.0; 4]; 3 * mesh.triangles().len()]);
    bevy_mikktspace::generate_tangents(&mut reference).unwrap();
    reference.1
}

struct Reference<'a>(&'a Mesh, Vec<[f32; 4]>);

impl bevy_mikktspace::Geometry for Reference<'_> {
    fn num_faces(&self) -> usize {
        self.0.triangles().len()
    }

    fn num_vertices_of_face(&self, _: usize) -> usize {
        3
    }

    fn position(&self, face: usize, corner: usize) -> [f32; 3] {
        self.0.positions()[self.0.triangles()[face][corner] as usize]
    }

    fn normal(&self, face: usize, corner: usize) -> [f32; 3] {
        self.0.normals()[self.0.triangles()[face][corner] as usize]
    }

    /// glTF asks for tangents made with V up.
    fn tex_coord(&self, face: usize, corner: usize) -> [f32; 2] {
        let [u, v] = self.0.uvs()[self.0.triangles()[face][corner] as usize];
        [u, -v]
    }

    fn set_tangent(&mut self, tangent: Option<bevy_mikktspace::TangentSpace>, face: usize, corner: usize) {
        self.1[3 * face + corner] = tangent.map_or([0.0; 4], |tangent| tangent.tangent_encoded());
    }
}
