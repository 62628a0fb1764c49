"""What is on screen between two motions: things under their keys, and the camera."""

from __future__ import annotations

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple

from hanoi_render.drawing.artwork import blended, recoloured
from hanoi_render.drawing.group import Group, Node, in_paint_order, members, styled
from hanoi_render.drawing.remembering import Remembering
from hanoi_render.drawing.shapes import Artwork, Box, Drawing, Form, Layer, Rect, Shape, Text
from hanoi_render.drawing.theme import Colour, Theme, mix
from hanoi_render.drawing.timeline import MASK
from hanoi_render.drawing.transform import IDENTITY, Transform

_PINNED_LIFT = 100
OVERLAY_LIFT = 2 * _PINNED_LIFT
_PINNED_LAYER = _PINNED_LIFT * len(Layer)
_FADED_SIZE = 0.8
"""Shrinking text starts to fade at the least readable size, and is gone at this share of it."""


class Leaf(NamedTuple):
    """A shape with all that its groups do to it."""

    shape: Shape
    transform: Transform = IDENTITY
    pinned: bool = False
    dim: float = 0


Path = tuple[str, ...]
"""Keys, from the outermost group's inwards. The first is the name of a part."""
Things = Mapping[Path, tuple[Leaf, ...]]
"""A thing is a keyed shape, or the shapes of a keyed group that have no key of their own."""


class Viewport(NamedTuple):
    frame: Rect
    window: Rect
    """The part of the frame that the camera fills."""
    theme: Theme
    least_text: float


class Edit(NamedTuple):
    """A scene's things that are to be different, with no leaves for those that are to go."""

    things: Things
    camera: Transform | None = None


class Scene(NamedTuple):
    viewport: Viewport
    things: Things = MappingProxyType({})
    camera: Transform = IDENTITY

    @property
    def parts(self) -> list[str]:
        return list(dict.fromkeys(path[0] for path in self.things))

    def edited(self, edit: Edit) -> Scene:
        things = {path: leaves for path, leaves in {**self.things, **edit.things}.items() if leaves}
        return Scene(self.viewport, things, edit.camera or self.camera)

    def select(self, *selectors: str) -> Things:
        """The things in the groups named: "disk 3", "ruler/bar 2" for one within another, or "bar *"."""
        found: dict[Path, tuple[Leaf, ...]] = {}
        for selector in selectors:
            if not (paths := [path for path in self.things if _matches(path, selector)]):
                raise LookupError(f"Nothing on screen has the key {selector!r}; the parts are {self.parts}.")
            found |= {path: self.things[path] for path in paths}
        return found

    def replacing(self, parts: Mapping[str, Node]) -> tuple[Things, Things]:
        """The things that these parts hold now, and those that they are to hold. What is dim stays dim."""
        old = {path: leaves for path, leaves in self.things.items() if path[0] in parts}
        new: dict[Path, tuple[Leaf, ...]] = {}
        for name, node in parts.items():
            new |= _things(node, _Within((name,), name))
        for path in [path for path, leaves in old.items() if leaves[0].dim and path in new]:
            new[path] = tuple(leaf._replace(dim=old[path][0].dim) for leaf in new[path])
        return old, new

    def repinned(self, leaf: Leaf, pinned: bool) -> Leaf:
        """The leaf in the same place on screen, but pinned or not."""
        if leaf.pinned == pinned:
            return leaf
        change = self.camera if pinned else self.camera.inverse
        return leaf._replace(transform=leaf.transform.then(change), pinned=pinned)

    def bounds(self, things: Things, pinned: bool = False) -> Rect:
        """On the screen if `pinned`, and otherwise before the camera."""
        leaves = (self.repinned(leaf, pinned) for leaves in things.values() for leaf in leaves)
        return Rect.holding(shape.bounds for leaf in leaves for shape in leaf.transform.shapes(leaf.shape))

    def key_paths(self) -> dict[Shape, Path]:
        """Of each shape of its drawing."""
        return {
            shape: path
            for path, leaves in self.things.items()
            for leaf in leaves
            for shape in _drawn(leaf, IDENTITY if leaf.pinned else self.camera, self.viewport)
        }

    def drawing(self, overlay: Drawing = ()) -> Drawing:
        """With an overlay that lies over everything, whatever the camera does."""
        viewport, camera = self.viewport, self.camera
        shapes = [*chain.from_iterable(_drawer(camera, viewport).map(self.things.values()))]
        masks = () if camera.does_nothing else _masks(viewport)
        return in_paint_order([*shapes, *masks, *_lifted(overlay)])


def _matches(path: Path, selector: str) -> bool:
    keys = iter(path)
    return all(
        any(fnmatchcase(key, wanted) if "*" in wanted else key == wanted for key in keys)
        for wanted in selector.split("/")
    )


class _Within(NamedTuple):
    """What the groups round a node do to it."""

    path: Path
    key: str
    transform: Transform = IDENTITY
    opacity: float = 1
    lift: int = 0
    pinned: bool = False


def _things(node: Node, within: _Within) -> dict[Path, tuple[Leaf, ...]]:
    path, key, transform, opacity, lift, pinned = within
    things: dict[Path, tuple[Leaf, ...]] = {}
    for member in members(node):
        if isinstance(member, Group):
            found = _of_group(member, within)
            if things.keys().isdisjoint(found):
                things |= found
            else:
                things |= {each: things.get(each, ()) + leaves for each, leaves in found.items()}
        else:
            inner, shape = _inside(path, member.key), styled(member, key, opacity, lift)
            things[inner] = (*things.get(inner, ()), Leaf(shape, transform, pinned))
    return things


def _inside(path: Path, key: str) -> Path:
    """A part that is named like the view in it counts once."""
    return (*path, key) if key and key != path[-1] else path


@lru_cache(maxsize=2048)
def _of_group(group: Group, outer: _Within) -> Things:
    """Remembered, since views hand out the same groups frame after frame."""
    path, key, transform, opacity, lift, pinned = outer
    if group.transform is not IDENTITY:
        transform = group.transform.then(transform)
    within = _Within(
        _inside(path, group.key),
        group.key or key,
        transform,
        group.opacity * opacity,
        group.lift + lift,
        group.pinned or pinned,
    )
    return _things(group.children, within)


@lru_cache(maxsize=8)
def _lifted(overlay: Drawing) -> list[Shape]:
    return Group("", overlay, lift=OVERLAY_LIFT).shapes


@lru_cache(maxsize=4)
def _drawer(camera: Transform, viewport: Viewport) -> Remembering[tuple[Leaf, ...], list[Shape]]:
    """Remembers the shapes of each thing, since most stay as they are from one frame to the next."""

    def drawn(leaves: tuple[Leaf, ...]) -> list[Shape]:
        return [
            each for leaf in leaves for each in _drawn(leaf, IDENTITY if leaf.pinned else camera, viewport)
        ]

    return Remembering(drawn)


def _drawn(leaf: Leaf, camera: Transform, viewport: Viewport) -> list[Shape]:
    shape, transform, is_zoomed = leaf.shape, leaf.transform, not camera.does_nothing
    if is_zoomed:
        transform = transform.then(camera)
    if leaf.dim:
        shape = shape._replace(form=_dimmed(shape.form, viewport.theme, leaf.dim))
    if leaf.pinned:
        shape = shape._replace(layer=shape.layer + _PINNED_LAYER)
    if isinstance(shape.form, Text) and transform.scale < 1:
        size = shape.form.size * transform.scale / viewport.least_text
        shape = shape._replace(opacity=shape.opacity * min(1, (size - _FADED_SIZE) / (1 - _FADED_SIZE)))
    if shape.opacity <= 0:
        return []
    left, top, right, bottom = visible = viewport.window if is_zoomed else viewport.frame
    placed = (shape,) if transform is IDENTITY else transform.shapes(shape)
    # Most have their origin in view, which is much quicker to see than their bounds.
    return [
        each
        for each in placed
        if (left < each.x < right and top < each.y < bottom) or each.bounds.meets(visible)
    ]


def _dimmed(form: Form, theme: Theme, share: float) -> Form:
    def dim(colour: Colour | None) -> Colour | None:
        return colour and mix(colour, theme.dimmed(colour), share)

    if isinstance(form, Artwork):
        return blended(form, _wholly_dimmed(form, theme), share)
    if isinstance(form, Box):
        return form._replace(fill=dim(form.fill), border=dim(form.border), ground=dim(form.ground))
    if isinstance(form, Text):
        ground = dim(form.ground)
        quiet = theme.quiet_ink_on(ground or theme.background)
        return form._replace(colour=theme.legible(mix(form.colour, quiet, share), ground), ground=ground)
    return form._replace(colour=mix(form.colour, theme.dimmed(form.colour), share))


@lru_cache(maxsize=256)
def _wholly_dimmed(form: Artwork, theme: Theme) -> Artwork:
    return recoloured(form, theme.dimmed)


@lru_cache(maxsize=4)
def _masks(viewport: Viewport) -> Drawing:
    """Bands of background round the camera's window, so that what it enlarges stays off the captions."""
    frame, window = viewport.frame, viewport.window
    bands = (
        frame._replace(bottom=window.top),
        frame._replace(top=window.bottom),
        frame._replace(right=window.left),
        frame._replace(left=window.right),
    )
    return tuple(
        Shape(Box(band.width, band.height, 0, viewport.theme.background), *band[:2], _PINNED_LAYER - 1, MASK)
        for band in bands
        if band.width > 0 and band.height > 0
    )
