"""What Jupyter shows for a state or a run."""

import base64
from html import escape

from hanoi_render.api.pictures import picture_fps, picture_timeline
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.export.vector.svg import document
from hanoi_render.puzzle import Run, State
from hanoi_render.views.look import Look
from hanoi_render.views.picture import StatePicture
from hanoi_render.views.run_timeline import still
from hanoi_render.views.timing import Moment, Timing

_MOST_MOVES = 255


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
