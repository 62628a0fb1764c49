"""Digests of drawings and of the program, by which a cache knows that its entry is still right."""

import hashlib
import struct
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import metadata
from pathlib import Path

from hanoi_render.drawing.shapes import Artwork, Drawing, Form, Patches, Shape, Text

Drawings = Iterable[tuple[Drawing, int]]
"""Each with the number of frames that it lasts."""

_NUMBER = int | float


def digest_of(drawings: Drawings) -> str:
    digest, fonts = hashlib.sha256(), set()

    @cache
    def of_form(form: Form) -> bytes:
        if isinstance(form, Text) and form.face.own:
            fonts.add(form.face.own)
        fields = (_of_patches(form.patches), *form[1:]) if isinstance(form, Artwork) else form
        return hashlib.sha256(repr((type(form).__name__, _in_floats(fields))).encode()).digest()

    def of_shape(form: Form, x: float, y: float, layer: float, _key: str, opacity: float) -> bytes:
        return of_form(form) + struct.pack("4d", x + 0.0, y + 0.0, layer, opacity)

    before: dict[Shape, bytes] = {}
    for drawing, frames in drawings:
        shapes = [before.get(shape) or of_shape(*shape) for shape in drawing]
        digest.update(struct.pack("2q", frames, len(shapes)) + b"".join(shapes))
        before = dict(zip(drawing, shapes, strict=True))
    for font in sorted(fonts):
        digest.update(Path(font).read_bytes())
    return digest.hexdigest()


def _of_patches(patches: Patches) -> str:
    if blend := patches.blend_of:
        return f"{_of_patches(blend[0])} {_of_patches(blend[1])} {blend[2]}"
    return _of_plain_patches(patches)


@lru_cache(maxsize=2048)
def _of_plain_patches(patches: Patches) -> str:
    """Remembered, since the same disks are in one segment after another."""
    numbers = [
        number + 0.0
        for outline, fill in patches
        for row in (*outline, *fill.colours, fill.opacities)
        for number in row
    ]
    return hashlib.sha256(repr(patches.plan).encode() + struct.pack(f"{len(numbers)}d", *numbers)).hexdigest()


def _in_floats(value: object) -> object:
    """Equal values, written alike: views remember whichever of 46 and 46.0 was asked for first."""
    if isinstance(value, complex):
        return _in_floats((value.real, value.imag) if value.imag else value.real)
    if not isinstance(value, tuple):
        return value + 0.0 if isinstance(value, _NUMBER) else value
    if len(value) == 2 and isinstance(value[0], _NUMBER) and isinstance(value[1], _NUMBER):
        return struct.pack("2d", value[0] + 0.0, value[1] + 0.0).hex()  # Points are most of the work.
    return tuple(map(_in_floats, value))


@cache
def program(*libraries: str) -> str:
    """All its own files, since main changes without a new version number, and what it draws with."""
    versions = sys.version, *map(metadata.version, libraries)
    digest = hashlib.sha256(repr(versions).encode())
    for path in sorted(Path(__file__).parents[1].rglob("*")):
        if path.is_file() and path.parent.name != "__pycache__":
            digest.update(path.read_bytes())
    return digest.hexdigest()
