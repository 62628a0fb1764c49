"""Baseline: the Hanoi scene as one writes it by hand in Manim, one play() per move.

Usage: python plain_manim.py N OUT.mp4 [HEIGHT=1080] [FPS=60]
Stock Manim settings; half a second per move; a caption that changes with each move.
"""

import shutil
import sys
import tempfile

import manim as m


def moves(n, a=0, b=1, c=2):
    if n:
        yield from moves(n - 1, a, c, b)
        yield n, a, c
        yield from moves(n - 1, b, a, c)


class Plain(m.Scene):
    n = 4

    def construct(self):
        n, xs = self.n, (-4.4, 0, 4.4)
        thick = min(0.5, 3.2 / n)
        self.add(m.Rectangle(width=13, height=0.2, fill_opacity=1).move_to((0, -2.6, 0)))
        for x, name in zip(xs, "ABC"):
            self.add(m.Rectangle(width=0.14, height=3.6, fill_opacity=1).move_to((x, -0.7, 0)))
            self.add(m.Text(name, font_size=36).move_to((x, -3.2, 0)))
        colours = m.color_gradient([m.RED, m.YELLOW, m.GREEN, m.BLUE], max(n, 2))
        disks, heights = {}, [n, 0, 0]
        for d in range(n, 0, -1):
            body = m.RoundedRectangle(
                corner_radius=thick / 3,
                width=1 + 3 * d / n,
                height=thick,
                fill_opacity=1,
                color=colours[d - 1],
            )
            disks[d] = m.VGroup(body, m.Text(str(d), font_size=24, color=m.BLACK))
            self.add(disks[d].move_to((xs[0], -2.5 + thick * (n - d + 0.5), 0)))
        caption = m.VGroup()
        self.wait(1)
        for k, (d, a, c) in enumerate(moves(n), 1):
            self.remove(caption)
            caption = m.Text(f"Move {k}/{2**n - 1}: disk {d}, {'ABC'[a]} to {'ABC'[c]}", font_size=32)
            self.add(caption.to_edge(m.UP))
            end = (xs[c], -2.5 + thick * (heights[c] + 0.5), 0)
            path = m.VMobject().set_points_as_corners(
                [disks[d].get_center(), (xs[a], 1.7, 0), (xs[c], 1.7, 0), end]
            )
            self.play(m.MoveAlongPath(disks[d], path), run_time=0.5)
            heights[a] -= 1
            heights[c] += 1
        self.wait(1)


if __name__ == "__main__":
    Plain.n, out = int(sys.argv[1]), sys.argv[2]
    height = int(sys.argv[3]) if len(sys.argv) > 3 else 1080
    fps = int(sys.argv[4]) if len(sys.argv) > 4 else 60
    with (
        tempfile.TemporaryDirectory() as media,
        m.tempconfig(
            {
                "media_dir": media,
                "pixel_height": height,
                "pixel_width": round(height * 8 / 9) * 2,
                "frame_rate": fps,
                "verbosity": "ERROR",
                "progress_bar": "none",
            }
        ),
    ):
        scene = Plain()
        scene.render()
        shutil.move(scene.renderer.file_writer.movie_file_path, out)
