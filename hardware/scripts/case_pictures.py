"""Draw the case around the parts on the board, from the same solids that were checked."""

from pathlib import Path

import trimesh
from PIL import Image, ImageChops, ImageOps

from . import envelopes, sight_lines
from .board import Board
from .case import with_closed_box
from .shell import run

CASE_COLOURS = {"faceplate": "#cfd4da", "back-box": "#9aa3ad", "lens": "#7cf29a"}
CAP_COLOURS = {"SW1": "white", "SW2": "magenta", "SW3": "yellow", "SW4": "deepskyblue"}
SCREW = "{cylinder(d1=5.6, d2=5, h=2.2); mirror([0,0,1]) cylinder(d=3, h=20);}"
# How far each layer is lifted in the exploded view.
APART = {"faceplate": 62, "lens": 26, "caps": 94, "screws": 94, "board": 8, "back-box": -42}

# Picture, lifts, and OpenSCAD's camera: target, rotation, distance.
VIEWS: tuple[tuple[str, dict[str, int], str], ...] = (
    ("case-face", {}, "0,0,0,0,0,0,290"),
    ("case-assembled", {}, "0,0,-6,42,0,22,380"),
    ("case-player", {}, f"0,0,-6,{sight_lines.ANGLE},0,0,330"),
    ("case-exploded", APART, "0,0,24,64,0,28,660"),
    ("case-underside", {}, "0,0,-8,125,0,20,380"),
)


def _block(room: envelopes.Envelope) -> str:
    left, bottom, right, top = room.area
    width, depth, height = right - left, top - bottom, room.heights[1] - room.heights[0]
    shape = f"circle(d={width})" if room.round else f"square([{width},{depth}],center=true)"
    at = [(left + right) / 2, (bottom + top) / 2, room.heights[0]]
    return f'color("{room.colour}") translate({at}) linear_extrude({height}) {shape};'


def _lit_display(board: Board) -> str:
    """Mark the picture's first and last rows, so that a view shows whether it is whole."""
    left, bottom, right, top = sight_lines.picture(board)
    at = [(left + right) / 2, (bottom + top) / 2, envelopes.GLASS_TOP]
    return (
        f'color("white") translate({at}) linear_extrude(0.05) rotate(180) {{'
        'text("1  2  9", 5, "Liberation Sans:style=Bold", halign="center", valign="center");'
        f"for (y = [-1, 1]) translate([0, y * {(top - bottom) / 2 - 0.3}])"
        f"square([{right - left}, 0.6], center=true);}}"
    )


def _layers(
    case: dict[str, trimesh.Trimesh], board: Board, scratch: Path, labels: Path
) -> dict[str, str]:
    layers = {"board": "".join(_block(room) for room in envelopes.of_board(board) if room.colour)}
    layers["board"] += _lit_display(board)
    layers["caps"] = ""
    for reference, cap in sight_lines.keycaps(board).items():
        cap.export(scratch / f"{reference}.stl")
        colour = CAP_COLOURS.get(reference, "#4a4f57")
        layers["caps"] += f'color("{colour}") import("{reference}.stl");'
    face = float(case["faceplate"].bounds[1][2])
    layers["screws"] = "".join(
        f'color("#555b63") translate({[*at, face]}) {SCREW}' for at in envelopes.screws(board)
    )
    for name, mesh in case.items():
        mesh.export(scratch / f"placed-{name}.stl")
        layers[name] = f'color("{CASE_COLOURS[name]}") import("placed-{name}.stl", convexity=8);'
    # The labels, as if filled with paint.
    layers["faceplate"] += (
        f'color("#202020") translate([0,0,{face - 0.2}]) linear_extrude(0.1) import("{labels}");'
    )
    return layers


def _trim(source: Path, target: Path) -> None:
    picture = Image.open(source).convert("RGB")
    backdrop = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    subject = ImageChops.difference(picture, backdrop).convert("L").point(lambda v: 255 * (v > 0))
    cut = Image.composite(picture, Image.new("RGB", picture.size, "white"), subject)
    # Drawn at twice the size and reduced, because OpenSCAD does not smooth edges.
    ImageOps.expand(cut.crop(subject.getbbox()), 40, "white").reduce(2).save(target, optimize=True)


def export(case: dict[str, trimesh.Trimesh], board: Board, scratch: Path, out: Path) -> None:
    closed = with_closed_box(case, out.parent)
    scene, raw = scratch / "scene.scad", scratch / "scene.png"
    for name, lifts, camera in VIEWS:
        # The underside is there to show where a plug goes in.
        shown = case if name == "case-underside" else closed
        layers = _layers(shown, board, scratch, out.parent / "faceplate-engrave.dxf")
        placed = [f"translate([0,0,{lifts.get(key, 0)}]) {{{layers[key]}}}" for key in layers]
        scene.write_text("\n".join(["$fn = 24;", *placed]))
        run(
            *("xvfb-run", "--auto-servernum", "openscad", "--hardwarnings", "--imgsize=2000,2000"),
            *(f"--camera={camera}", "--projection=ortho", "-o", raw, scene),
            failure=f"OpenSCAD could not draw {name}.",
        )
        _trim(raw, out / f"{name}.png")
