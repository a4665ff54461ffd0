"""A small ray tracer for the guide's pictures: soft light from the sky and one lamp, on a plain table."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

import numpy as np
import trimesh
from manifold3d import Manifold
from PIL import Image, ImageColor, ImageDraw, ImageFont

from twinplay_kit.case.meshes import Array, RayTarget, as_mesh

PAPER = "#f4f1ea"
GAMMA = 2.2
_OVERSAMPLING = 2


@dataclass(frozen=True)
class Body:
    solid: Manifold
    colour: str
    glow: Callable[[Array], Array] | None = None  # the colours, 0 to 255, at some points of the solid
    pose: Array = field(default_factory=lambda: np.eye(4))
    label: str = ""


@dataclass(frozen=True)
class Viewpoint:
    turn: float  # degrees round the console, from its player towards the right
    rise: float  # degrees above the table


def render(bodies: list[Body], view: Viewpoint, size: tuple[int, int], rays: int, table: bool = False) -> Image.Image:
    meshes = [as_mesh(body.solid).apply_transform(body.pose) for body in bodies]
    scene = cast(trimesh.Trimesh, trimesh.util.concatenate(meshes))
    owners = np.repeat(np.arange(len(bodies)), [len(mesh.faces) for mesh in meshes])
    target = RayTarget(scene)
    camera = _Camera(scene.vertices, view, size)
    eye, directions = camera.eye, camera.rays()
    faces, distances = target.cast(eye, directions)
    on_body = faces >= 0
    on_table = ~on_body & (directions[:, 2] < -0.05) & table
    distances[on_table] = (scene.bounds[0, 2] - eye[2]) / directions[on_table, 2]
    seen = on_body | on_table
    points = eye + directions[seen] * distances[seen, None]
    normals = np.where(on_body[seen, None], scene.face_normals[faces[seen]], (0, 0, 1)).astype(np.float32)
    lamp = _towards(Viewpoint(view.turn - 40, math.copysign(55, view.rise)))
    light = _light(target, points + normals * 0.03, normals, lamp, rays)

    colours = np.tile(_linear(ImageColor.getrgb(PAPER)), (len(directions), 1))
    colours[on_body] = _linear([ImageColor.getrgb(body.colour) for body in bodies])[owners[faces[on_body]]]
    colours[seen] *= np.where(on_body[seen], light, np.minimum(1, 0.25 + 0.8 * light))[:, None]
    for index, body in enumerate(bodies):
        if body.glow:
            lit = on_body & (owners[faces] == index)
            posed = eye + directions[lit] * distances[lit, None]
            colours[lit] = _linear(body.glow((posed - body.pose[:3, 3]) @ body.pose[:3, :3]))
    pixels = colours.reshape(size[1], _OVERSAMPLING, size[0], _OVERSAMPLING, 3).mean(axis=(1, 3))
    picture = Image.fromarray((255 * pixels.clip(0, 1) ** (1 / GAMMA)).round().astype(np.uint8))
    for body, mesh in zip(bodies, meshes, strict=True):
        if body.label:
            _label(picture, body.label, camera.pixels(mesh.vertices))
    return picture


def _linear(colours: object) -> Array:
    return (np.array(colours, np.float32) / 255) ** GAMMA


def _towards(view: Viewpoint) -> Array:
    turn, rise = math.radians(view.turn), math.radians(view.rise)
    return np.array([math.sin(turn) * math.cos(rise), -math.cos(turn) * math.cos(rise), math.sin(rise)])


class _Camera:
    """Stands so that all the corners just fit in its picture."""

    def __init__(self, corners: Array, view: Viewpoint, size: tuple[int, int]) -> None:
        self._size, self._back, self._right = size, _towards(view), _towards(Viewpoint(view.turn + 90, 0))
        self._up = np.cross(self._back, self._right)
        middle, span = (corners.min(axis=0) + corners.max(axis=0)) / 2, np.ptp(corners, axis=0).max()
        self.eye = middle + self._back * 3.5 * span
        flat = self._flat(corners)
        self._middle, self._pitch = (flat.min(axis=0) + flat.max(axis=0)) / 2, (np.ptp(flat, axis=0) / size).max() * 1.1

    def _flat(self, points: Array) -> Array:
        depths = (self.eye - points) @ self._back
        return np.array((points - self.eye) @ np.array([self._right, -self._up]).T / depths[:, None])

    def pixels(self, points: Array) -> Array:
        return np.array((self._flat(points) - self._middle) / self._pitch + np.array(self._size) / 2)

    def rays(self) -> Array:
        xs, ys = (np.linspace(-count / 2, count / 2, count * _OVERSAMPLING) * self._pitch for count in self._size)
        across, down = self._middle[0] + xs, self._middle[1] + ys
        rays = across[None, :, None] * self._right - down[:, None, None] * self._up - self._back
        return np.array(rays / np.linalg.norm(rays, axis=2, keepdims=True), np.float32).reshape(-1, 3)


def _label(picture: Image.Image, words: str, corners: Array) -> None:
    """In the right margin, with a line to the nearest corner."""
    x, y = corners[corners[:, 0].argmax()]
    draw, margin = ImageDraw.Draw(picture), picture.width - 190
    draw.line((x + 6, y, margin - 8, y), "#8a8578")
    draw.text((margin, y), words, "#20242c", ImageFont.load_default(21), "lm")


def _light(target: RayTarget, points: Array, normals: Array, lamp: Array, rays: int) -> Array:
    """About 1 on an open, level face."""
    chance = np.random.default_rng(0)
    total = np.zeros(len(points), np.float32)
    for _ in range(rays):
        scatter = chance.standard_normal(points.shape, np.float32)
        scatter /= np.linalg.norm(scatter, axis=1, keepdims=True)
        total += 0.45 * (target.cast(points, normals + 0.99 * scatter)[1] > 25)
        total += 0.45 * (normals @ lamp).clip(0) * (target.cast(points, lamp + 0.16 * scatter)[0] < 0)
    return 0.2 + total / rays
