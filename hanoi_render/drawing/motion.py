"""The verbs of motion. Each takes parts by name, as in `morph(disks=board.disks(state))`; `()` is nothing.

A verb only describes. `Motion.planned` works it out for the scene that it starts from.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.paths import ease, length, part
from hanoi_render.drawing.scene import Edit, Leaf, Path, Scene, Things
from hanoi_render.drawing.shapes import Layer, Lines, Polygon, Rect, Strokes
from hanoi_render.drawing.timeline import Event
from hanoi_render.drawing.transform import IDENTITY, Transform
from hanoi_render.drawing.tween import Tween, faded, paired, partners, tween

Parts = Mapping[str, Node]
Editor = Callable[[float], Edit]
"""How a scene differs at a time from 0 to 1."""
Events = Callable[[float, float], Iterable[Event]]
"""What happens after one time from 0 to 1, and up to a later one."""

CHANGE, FLIGHT, ZOOM = 0.8, 1.1, 1.6
"""The usual seconds."""
_BOW = 0.18
"""How far a flight bows upwards, as a share of its length."""
_IN_THE_AIR = 10 * len(Layer)
"""Layers by which a flying thing is raised."""
_HANDOVER = 0.4
"""When what leaves is gone, and what enters begins: text never lies on text."""


def linear(t: float) -> float:
    return t


class Planned(NamedTuple):
    at: Editor
    end: Edit


@dataclass(frozen=True)
class Motion:
    editor: Callable[[Scene], Editor]
    seconds: float
    easing: Callable[[float], float] = ease
    events: Events | None = None
    """By the editor's times, before easing."""

    def lasting(self, seconds: float) -> Motion:
        return replace(self, seconds=seconds)

    def eased(self, easing: Callable[[float], float]) -> Motion:
        return replace(self, easing=easing)

    def ending_in(self, event: Event) -> Motion:
        """With an event that is heard as it ends."""

        def events(start: float, end: float) -> Iterator[Event]:
            yield from self.events(start, end) if self.events else ()
            if end >= 1:
                yield event

        return replace(self, events=events)

    def heard(self, start: float, end: float) -> Iterable[Event]:
        """Its events between two times. While it runs backwards there are none."""
        start, end = self.easing(start), self.easing(end)
        return self.events(start, end) if self.events and start < end else ()

    def planned(self, scene: Scene) -> Planned:
        editor = self.editor(scene)
        end = editor(1)
        return Planned(lambda t: end if t >= 1 else editor(self.easing(t)), end)


def morph(**parts: Node) -> Motion:
    """What has the same key glides, scales and recolours, across parts too. The rest fades out, then in."""
    return Motion(lambda scene: _morphing(scene, *scene.replacing(parts)), CHANGE)


def morph_all(**parts: Node) -> Motion:
    """A morph that takes every other part away."""
    return Motion(lambda scene: morph(**(dict.fromkeys(scene.parts, ()) | parts)).editor(scene), CHANGE * 1.3)


def fade(**parts: Node) -> Motion:
    """A morph in which nothing travels: for disks that are to be elsewhere without making moves."""
    return Motion(lambda scene: _morphing(scene, *scene.replacing(parts), glide=False), CHANGE)


def enter_from(source: str, bow: float = _BOW, /, **parts: Node) -> Motion:
    """What is new in the parts flies out of `source`: as a copy if that has the same keys, else growing."""

    def editor(scene: Scene) -> Editor:
        (old, new), origin = scene.replacing(parts), scene.select(source)
        kept = partners(old, new)
        fresh = {path: leaves for path, leaves in new.items() if path not in kept}
        copied = partners(origin, fresh)
        if len(origin) == len(fresh) == 1:
            copied = dict(zip(fresh, origin, strict=True))
        grown = {path: leaves for path, leaves in fresh.items() if path not in copied}
        start = {path: origin[partner] for path, partner in copied.items()}
        start |= _shrunk(scene, grown, origin, fresh) if grown else {}
        rest = _morphing(scene, old, {path: new[path] for path in kept})
        return _both(rest, _flying(scene, start, fresh, grown, bow))

    return Motion(editor, FLIGHT)


def exit_into(target: str, /, *keys: str) -> Motion:
    """The things with these keys fly into `target`, and are gone."""

    def editor(scene: Scene) -> Editor:
        going = scene.select(*keys)
        flight = _flying(scene, _shrunk(scene, going, scene.select(target), going), going, appearing=going)
        return lambda t: flight(1 - t) if t < 1 else Edit(dict.fromkeys(going, ()))

    return Motion(editor, FLIGHT)


def draw_on(**parts: Node) -> Motion:
    """New lines, arrows and brackets grow along themselves. Their heads and labels come as they arrive."""

    def editor(scene: Scene) -> Editor:
        old, new = scene.replacing(parts)
        same = {path: leaves for path, leaves in new.items() if old.get(path) == leaves}
        fresh = {path: leaves for path, leaves in new.items() if path not in same}
        leaving = _morphing(scene, old, same)

        def at(t: float) -> Edit:
            gone = leaving(min(1, t / _HANDOVER)).things
            grown = {
                path: (*gone.get(path, ()), *(_grown(leaf, t) for leaf in fresh[path])) for path in fresh
            }
            return Edit({**gone, **grown})

        return at

    return Motion(editor, CHANGE)


def focus(*keys: str) -> Motion:
    """Lights these keys and dims the rest, but for what is pinned. With no keys, lights everything."""

    def editor(scene: Scene) -> Editor:
        lit = scene.select(*keys) if keys else scene.things
        new = {
            path: tuple(leaf._replace(dim=0 if path in lit or leaf.pinned else 1) for leaf in leaves)
            for path, leaves in scene.things.items()
        }
        return _morphing(scene, scene.things, new)

    return Motion(editor, CHANGE * 0.7)


def zoom(*to: str | Rect, margin: float = 0) -> Motion:
    """The camera goes to some keys, or to a rectangle; with none, back to the whole scene."""

    def editor(scene: Scene) -> Editor:
        rects = [each if isinstance(each, Rect) else scene.bounds(scene.select(each)) for each in to]
        window = scene.viewport.window.inset(margin, margin)
        camera = Transform.fitting(Rect.holding(rects), window) if rects else IDENTITY
        return lambda t: Edit({}, scene.camera.towards(camera, t) if t < 1 else camera)

    return Motion(editor, ZOOM)


def follow(seconds: float, parts_at: Callable[[float], Parts], events: Events | None = None) -> Motion:
    """Shows what a view gives for each time from 0 to 1: for motion with its own path, such as a move."""

    def editor(scene: Scene) -> Editor:
        def at(t: float) -> Edit:
            old, new = scene.replacing(parts_at(t))
            return Edit({**dict.fromkeys(old, ()), **new})

        return at

    return Motion(editor, seconds, linear, events)


def cut(**parts: Node) -> Motion:
    return follow(0, lambda _: parts)


def pause(seconds: float) -> Motion:
    return follow(seconds, lambda _: {})


def together(*motions: Motion) -> Motion:
    return staggered(*motions, lag=0)


def in_turn(*motions: Motion) -> Motion:
    return staggered(*motions, lag=1)


def staggered(*motions: Motion, lag: float = 0.25) -> Motion:
    """Each starts once `lag` of the one before is over, from that one's result, and keeps its own easing.

    Where two change the same thing at once, the later one shows.
    """
    starts = [lag * sum(motion.seconds for motion in motions[:index]) for index in range(len(motions))]
    seconds = max((start + motion.seconds for start, motion in zip(starts, motions, strict=True)), default=0)

    def editor(scene: Scene) -> Editor:
        plans = []
        for motion in motions:
            plans.append(motion.planned(scene))
            scene = scene.edited(plans[-1].end)

        def at(t: float) -> Edit:
            now = t * seconds if t < 1 else math.inf
            return _merged(
                [
                    plan.at((now - start) / motion.seconds if motion.seconds else 1)
                    for start, motion, plan in zip(starts, motions, plans, strict=True)
                    if now >= start
                ]
            )

        return at

    def share(t: float, start: float, motion: Motion) -> float:
        """How much of one motion is over."""
        if not 0 < t < 1:
            return t
        now = t * seconds - start
        return min(1, max(0, now / motion.seconds)) if motion.seconds else float(now >= 0)

    def events(since: float, until: float) -> Iterator[Event]:
        for start, motion in sounding:
            yield from motion.heard(share(since, start, motion), share(until, start, motion))

    sounding = [(start, motion) for start, motion in zip(starts, motions, strict=True) if motion.events]
    return Motion(editor, seconds, linear, events if sounding else None)


def _merged(edits: Sequence[Edit]) -> Edit:
    things: dict[Path, tuple[Leaf, ...]] = {}
    camera = None
    for edit in edits:
        things.update(edit.things)
        camera = edit.camera or camera
    return Edit(things, camera)


def _both(one: Editor, other: Editor) -> Editor:
    return lambda t: _merged([one(t), other(t)])


def _morphing(scene: Scene, old: Things, new: Things, glide: bool = True) -> Editor:
    end: dict[Path, tuple[Leaf, ...]] = {path: () for path in old if path not in new}
    end |= {path: leaves for path, leaves in new.items() if old.get(path) != leaves}
    # Worked out only once asked for: a slide, or a line that is in the cache, needs just the end.
    ways = cache(partial(_ways, scene, old, new, end, glide))

    def at(t: float) -> Edit:
        if t >= 1:
            return Edit(end)
        return Edit({path: tuple([leaf for one in each for leaf in one(t)]) for path, each in ways().items()})

    return at


def _ways(
    scene: Scene, old: Things, new: Things, changed: Iterable[Path], glide: bool
) -> dict[Path, list[Tween]]:
    """For each thing that changes, how its leaves do."""
    partner = partners(old, new) if glide else {path: path for path in new if path in old}
    taken = set(partner.values())
    pairs: dict[Path, list[tuple[Leaf | None, Leaf | None]]] = {}
    for path in changed:
        if path in new:
            # The loose shapes of a whole part have nothing to do with each other.
            found = paired(old[partner[path]] if path in partner else (), new[path], alike=len(path) > 1)
            pairs[path] = [each for pair in found for each in ([pair] if glide else _in_place(*pair))]
        else:
            pairs[path] = [] if path in taken else [(leaf, None) for leaf in old[path]]

    # What comes or goes rides along with the rest of its thing or, failing that, of its group.
    matched = {path: next(((a, b) for a, b in each if a and b), None) for path, each in pairs.items()}
    rides = [
        (path[0], pair[0].transform, pair[1].transform)
        for path, pair in matched.items()
        if pair and partner[path] == path
    ]
    ends = {(name, start): end for name, start, end in rides}
    starts = {(name, end): start for name, start, end in rides}
    everything = [pair for each in pairs.values() for pair in each]
    leaving, entering = (any(pair[side] is None for pair in everything) for side in (1, 0))
    handover = _HANDOVER if leaving and entering else float(leaving)

    def way(path: Path, a: Leaf | None, b: Leaf | None) -> Tween:
        if a and b:
            return tween(scene.repinned(a, b.pinned), b)
        carrier = matched[path]
        if a:
            gone = a._replace(transform=ends.get((path[0], a.transform), a.transform))
            out = tween(a, _carried(a, *carrier) if carrier else gone)
            return lambda t: (faded(out(t)[0], 1 - t / handover),) if t < handover else ()
        assert b
        coming = b._replace(transform=starts.get((path[0], b.transform), b.transform))
        into = tween(_carried(b, *carrier[::-1]) if carrier else coming, b)
        return lambda t: (faded(into(t)[0], (t - handover) / (1 - handover)),) if t > handover else ()

    return {path: [way(path, *pair) for pair in each] for path, each in pairs.items()}


def _carried(leaf: Leaf, here: Leaf, there: Leaf) -> Leaf:
    """Where a leaf would be if it kept its place on another that goes from here to there."""
    (x0, y0), (x1, y1), shape = here.shape.bounds.centre, there.shape.bounds.centre, leaf.shape
    if leaf.transform != here.transform or there.pinned != here.pinned:
        return leaf
    return leaf._replace(
        shape=shape._replace(x=shape.x + x1 - x0, y=shape.y + y1 - y0), transform=there.transform
    )


def _in_place(a: Leaf | None, b: Leaf | None) -> list[tuple[Leaf | None, Leaf | None]]:
    moves = a and b and (a.shape.bounds, a.transform) != (b.shape.bounds, b.transform)
    return [(a, None), (None, b)] if moves else [(a, b)]


def _shrunk(scene: Scene, things: Things, into: Things, whole: Things) -> dict[Path, tuple[Leaf, ...]]:
    """Some things of a whole, once that is made to fit where others are."""
    fits = {
        pinned: Transform.fitting(scene.bounds(whole, pinned), scene.bounds(into, pinned))
        for pinned in (False, True)
    }
    return {
        path: tuple(leaf._replace(transform=leaf.transform.then(fits[leaf.pinned])) for leaf in leaves)
        for path, leaves in things.items()
    }


def _flying(scene: Scene, start: Things, end: Things, appearing: Things, bow: float = _BOW) -> Editor:
    """Along an arc, and over everything else."""
    if not end:
        return lambda _: Edit({})
    straight = _morphing(scene, start, end)
    way = complex(*scene.bounds(end).centre) - complex(*scene.bounds(start).centre)
    sideways = way * (-1j if way.real >= 0 else 1j) * bow

    def at(t: float) -> Edit:
        if t >= 1:
            return Edit(end)
        aside = Transform(shift=sideways * math.sin(math.pi * t))

        def aloft(leaf: Leaf, path: Path) -> Leaf:
            shape = leaf.shape._replace(layer=leaf.shape.layer + _IN_THE_AIR)
            leaf = leaf._replace(shape=shape, transform=leaf.transform.then(aside))
            return faded(leaf, 5 * t) if path in appearing else leaf

        things = {**end, **straight(t).things}
        return Edit({path: tuple(aloft(leaf, path) for leaf in things[path]) for path in end})

    return at


def _grown(leaf: Leaf, t: float) -> Leaf:
    form = leaf.shape.form
    if t >= 1:
        return leaf
    if not isinstance(form, Strokes):
        begins = 0.9 if isinstance(form, Polygon) else _HANDOVER
        return faded(leaf, (t - begins) / (1 - begins))
    left, lines = t * sum(map(length, form.lines)), []
    for line in form.lines:
        if left >= 0:
            lines.append(tuple(part(line, 0, left)))
        left -= length(line)
    return leaf._replace(shape=leaf.shape._replace(form=form._replace(lines=Lines(lines))))
