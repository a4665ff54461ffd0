"""Between solids, meshes and 3MF files, and rays cast at meshes."""

from pathlib import Path

import numpy as np
import numpy.typing as npt
import trimesh
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene
from manifold3d import Manifold, Mesh

Array = npt.NDArray[np.floating]


def as_mesh(solid: Manifold) -> trimesh.Trimesh:
    mesh = solid.to_mesh64()
    return trimesh.Trimesh(np.array(mesh.vert_properties)[:, :3], np.array(mesh.tri_verts), process=False)


def as_solid(mesh: trimesh.Trimesh) -> Manifold:
    return Manifold(Mesh(np.array(mesh.vertices, np.float32), np.array(mesh.faces, np.uint32)))


def save(solid: Manifold, path: Path) -> None:
    mesh = as_mesh(solid)
    mesh.vertices = mesh.vertices.round(4)
    scene = trimesh.Scene()
    scene.add_geometry(mesh, geom_name=path.stem)
    scene.export(path)  # type: ignore[no-untyped-call]


def load(path: Path) -> trimesh.Trimesh:
    """With coincident corners joined, as a slicer would see it."""
    mesh = trimesh.load_mesh(path)
    mesh.merge_vertices()
    return mesh


class RayTarget:
    """A mesh to cast rays at."""

    def __init__(self, mesh: trimesh.Trimesh) -> None:
        self._scene = EmbreeScene()
        TriangleMesh(self._scene, np.array(mesh.triangles, np.float32))

    def cast(self, origins: Array, directions: Array) -> tuple[npt.NDArray[np.int32], Array]:
        """The face that each ray meets and how far off, or -1 and infinity."""
        origins, directions = (
            np.ascontiguousarray(each, np.float32) for each in np.broadcast_arrays(origins, directions)
        )
        hits = self._scene.run(origins, directions, output=1)
        return hits["primID"], np.where(hits["primID"] < 0, np.inf, hits["tfar"])
