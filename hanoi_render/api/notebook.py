"""What Jupyter shows for a state or a run."""

import base64
from dataclasses import dataclass, field
from html import escape

from hanoi_render.api.pictures import picture_fps, picture_timeline, run_page
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.vector.svg import document
from hanoi_render.puzzle import Run, State
from hanoi_render.views.look import Look
from hanoi_render.views.picture import StatePicture
from hanoi_render.views.run_timeline import still
from hanoi_render.views.timing import Moment, Timing

_MOST_MOVES = 255
_LOOK, _TIMING = Look(), Timing()
_WIDEST, _CONTROLS = 960, 78
"""CSS pixels: the most that a player takes of a cell's width, and the height of its controls."""


@dataclass(frozen=True)
class _Player:
    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        return self.html


def player(run: Run, *, look: Look = _LOOK, timing: Timing = _TIMING, step: int = 0) -> _Player:
    """The run as a player to click through, for a notebook to show. It opens at `step`; the last is -1."""
    if not isinstance(run, Run):
        raise TypeError(f"player takes a Run, as in player(solve(Puzzle(4))), not {type(run).__name__}.")
    page, timeline = run_page(run, look, timing, step), picture_timeline(run, look, timing)
    width, height = timeline.canvas.size
    # In an iframe, the player's keys and styles stay apart from the notebook's.
    return _Player(
        f'<div style="position:relative;box-sizing:content-box;max-width:{_WIDEST}px;'
        f'aspect-ratio:{width}/{height};padding-bottom:{_CONTROLS}px">'
        f'<iframe title="{escape(timeline.about.description)}" srcdoc="{escape(page)}" allowfullscreen '
        'style="position:absolute;width:100%;height:100%;border:0"></iframe></div>'
    )


def notebook_html(subject: object) -> str:
    """A state as a still, or a run as an animation (of its first moves, if it is long)."""
    timing = Timing()
    if isinstance(subject, State):
        timeline: Timeline = still(StatePicture(subject), Moment(0, subject))
    else:
        assert isinstance(subject, Run)
        timing = Timing(smooth=subject.count < 64, range=(0, min(subject.count, _MOST_MOVES)))
        timeline = picture_timeline(subject, Look(), timing)
    # Inside an <img>, the ids and styles of one picture cannot reach another on the same page.
    data = base64.b64encode(document(timeline, picture_fps(timing)).encode()).decode()
    return f'<img alt="{escape(timeline.about.description)}" src="data:image/svg+xml;base64,{data}">'
