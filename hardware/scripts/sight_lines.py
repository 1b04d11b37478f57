"""Follow rays through the assembled case: what the player must see, and where light must not go."""

import itertools
import math
from pathlib import Path

import ezdxf.filemanagement
import manifold3d  # type: ignore[import-not-found]  # one compiled file, with no types
import numpy as np
import trimesh
from numpy.typing import NDArray

from . import envelopes
from .board import Board, Rectangle

Case = dict[str, trimesh.Trimesh]
Points = NDArray[np.float64]

ANGLE = 50  # from straight on
# Where the player may sit, in degrees round the faceplate; 0 is the edge with the title.
SEATS = (-30, 0, 30)
# A DSA cap: the height of its rim at rest, its own height, and its top's share of its width.
CAP_REST, CAP_HEIGHT, CAP_TAPER = 11.0, 7.5, 0.72


def keycaps(board: Board) -> Case:
    rim = manifold3d.CrossSection.square((envelopes.CAP_WIDTH - 2,) * 2, center=True).offset(1)
    shape = rim.extrude(CAP_HEIGHT, scale_top=(CAP_TAPER, CAP_TAPER)).to_mesh()
    return {
        reference: trimesh.Trimesh(
            shape.vert_properties + np.array([*part.centre, CAP_REST]), shape.tri_verts
        )
        for reference, part in board.parts.items()
        if reference.startswith("SW")
    }


def picture(board: Board) -> Rectangle:
    return envelopes.area_of(board.parts["DS1"], *envelopes.PICTURE)


def label_points(dxf: Path) -> Points:
    lines = ezdxf.filemanagement.readfile(dxf).modelspace().query("LINE")
    return np.array([(line.dxf.start.x, line.dxf.start.y) for line in lines])


def _at_height(points: Points, z: float) -> Points:
    return np.column_stack([points, np.full(len(points), z)])


def _hidden(points: Points, mesh: trimesh.Trimesh, seat: float) -> Points:
    tilt, turn = math.radians(ANGLE), math.radians(seat)
    eye = (math.sin(tilt) * math.sin(turn), -math.sin(tilt) * math.cos(turn), math.cos(tilt))
    hit: NDArray[np.bool_] = mesh.ray.intersects_any(points, np.tile(eye, (len(points), 1)))
    return points[hit]


def hidden_labels(case: Case, board: Board, labels: Points) -> list[str]:
    # Between a key and its number there is only the line that ties them.
    keys = np.array([board.parts[f"SW{n}"].centre for n in range(1, 5)])
    across, beyond = np.moveaxis(labels[:, None] - keys, 2, 0)
    on_a_line = (np.isclose(abs(across), 0.4) & (beyond < 16)).any(axis=1)
    points = _at_height(labels[~on_a_line], case["faceplate"].bounds[1][2])
    return [
        f"{reference}'s keycap hides a label from the player"
        for reference, cap in keycaps(board).items()
        if any(len(_hidden(points, cap, seat)) for seat in SEATS)
    ]


def hidden_display(case: Case, board: Board) -> list[str]:
    slack = envelopes.SCREW_FLOAT * np.array([-1, -1, 1, 1])
    left, bottom, right, top = picture(board) + slack
    grid = itertools.product(np.linspace(left, right, 7), np.linspace(bottom, top, 4))
    points = _at_height(np.array(list(grid)), envelopes.GLASS_TOP)
    # The case must be clear from every side. The caps stand where the board has them.
    views = [(name, mesh, range(0, 360, 30)) for name, mesh in case.items()]
    views += [(name, cap, range(-90, 91, 30)) for name, cap in keycaps(board).items()]
    return [
        f"{name} hides some of the display at {ANGLE}°"
        for name, mesh, seats in views
        if any(len(_hidden(points, mesh, seat)) for seat in seats)
    ]


def light_leaks(case: Case, board: Board) -> list[str]:
    """Look under the plate for a straight path from a lit switch to any other, or to the dome."""
    spread = np.array(list(itertools.product((-7, 7), (-7, 0, 7), (0.5, 3.5, 6.5))))
    names = [f"SW{n}" for n in range(1, 7)] + ["LED5"]
    inside = {name: spread + np.array([*board.parts[name].centre, 0]) for name in names}
    # Everything but the posts and the baffles is above or below these rays.
    plate = case["faceplate"]
    walls = plate.triangles[plate.triangles[:, :, 2].min(axis=1) < spread[:, 2].max()]
    baffles = trimesh.Trimesh(**trimesh.triangles.to_kwargs(walls))
    problems = []
    for lit, other in itertools.combinations(names, 2):
        if lit in names[:4]:
            starts = np.repeat(inside[lit], len(spread), axis=0)
            paths = np.tile(inside[other], (len(spread), 1)) - starts
            hits, rays, _ = baffles.ray.intersects_location(starts, paths)
            travelled = np.linalg.norm(hits - starts[rays], axis=1)
            stopped = rays[travelled < np.linalg.norm(paths[rays], axis=1)]
            if len(set(stopped)) < len(starts):
                problems.append(f"light from {lit} reaches {other}")
    return problems
