import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PIL.ImageFilter import GaussianBlur

from hanoi_render import Look, Puzzle, Timing, save, solve
from hanoi_render.api.pictures import picture_fps, picture_timeline
from hanoi_render.export.raster.painter import ColourPainter
from tests.browser import in_chromium, paused
from tests.seeing import disks_seen, shortest_way, state_seen


@pytest.mark.slow
def test_each_state_shows_at_its_time_and_again_in_the_next_loop(tmp_path):
    (path,) = save(solve(Puzzle(3)), tmp_path / "x.svg", timing=Timing(move_time=1))
    times = [0.7 + move for move in range(8)] + [10.5, 10.6 + 2.7]
    way = shortest_way(3)
    shots = in_chromium(tmp_path, [paused(path, seconds) for seconds in times])
    assert [state_seen(shot, 3) for shot in shots] == [*way, way[-1], way[2]]


@pytest.mark.slow
def test_a_smooth_svg_with_panels_looks_like_the_painted_frames(tmp_path):
    run, look = solve(Puzzle(3)), Look(show="code,stack,tree,plateau", lang="zh", theme="dark")
    timing = Timing(smooth=True, loop=False)
    (path,) = save(run, tmp_path / "x.svg", look=look, timing=timing)
    timeline = picture_timeline(run, look, timing)
    every = list(timeline.frames(picture_fps(timing)))
    resting, flying = [0, 15, 30, 60, 90, len(every) - 1], [1, 5, 8, 12, 34, 39]
    times = [round(every[index].end - 0.02, 3) for index in resting + flying]
    names = [paused(path, seconds) for seconds in times]
    shots = dict(zip(resting + flying, in_chromium(tmp_path, names, size=timeline.canvas.size), strict=True))

    def painted(index):
        return np.asarray(ColourPainter(timeline.canvas).paint(every[index].drawing))

    def blurred(pixels):
        """The two smooth the edges of letters differently."""
        return np.asarray(Image.fromarray(pixels[..., :3]).filter(GaussianBlur(2)), int)

    def disk_one(pixels):
        return np.array(disks_seen(pixels[:260, :500], 1)[1])

    for index in resting:
        assert np.abs(blurred(shots[index]) - blurred(painted(index))).max() < 60, index
    for index in flying:
        half_way = (disk_one(painted(index)) + disk_one(painted(index + 1))) / 2
        assert disk_one(shots[index]) == pytest.approx(half_way, abs=9), index


@pytest.fixture
def slow_picture():
    """The address of a picture that keeps a page loading, and so its screenshot waiting, for a while."""

    class Slow(BaseHTTPRequestHandler):
        def do_GET(self):
            time.sleep(3)
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Slow) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.mark.parametrize(("flags", "state"), [((), -1), (["--force-prefers-reduced-motion"], 0)])
@pytest.mark.slow
def test_it_plays_by_itself_unless_motion_is_reduced(tmp_path, flags, state, slow_picture):
    save(solve(Puzzle(2)), tmp_path / "x.svg", timing=Timing(duration=0.3, loop=False))
    (shot,) = in_chromium(tmp_path, ["x.svg"], *flags, slow=slow_picture)
    assert state_seen(shot, 2) == shortest_way(2)[state]


def test_it_is_small_titled_and_needs_no_script_or_font(tmp_path):
    for smooth, (style, most) in product((False, True), (("flat", 25_000), ("solid", 75_000))):
        look, timing = Look(style=style), Timing(smooth=smooth)
        assert save(solve(Puzzle(4)), tmp_path / "x.svg", look=look, timing=timing)[0].stat().st_size < most
    title = "</title><script>alert('x & y')</script>"
    (path,) = save(solve(Puzzle(2, labels='<a>,&,"')), tmp_path / "x.svg", look=Look(title=title))
    elements = {element.tag.rpartition("}")[2]: element for element in ElementTree.parse(path).iter()}
    assert elements["title"].text == f"{title} · Tower of Hanoi"
    assert 'Move 2 disks from <a> to "' in elements["desc"].text
    gradients = {"linearGradient", "radialGradient", "stop"}
    assert set(elements) == {"svg", "title", "desc", "style", "defs", "g", "use", "path", "rect", *gradients}
