"""`render --run` draws somebody's program."""

import pytest

from hanoi_render import Look, Timing
from hanoi_render.drawing.shapes import Text
from hanoi_render.sources.programs import run_program
from hanoi_render.views.run_timeline import RunTimeline
from tests.seeing import frames_of, layout_faults, shortest_way, state_seen, without_repeats
from tests.sources.programs.corpus import SAMPLES


def test_the_frames_show_the_programs_moves(hanoi_in_process, tmp_path):
    SAMPLES["prints.py"].save(tmp_path)
    done = hanoi_in_process("render", "--run", "prints.py", "--n", 4, check=True)
    seen = without_repeats(state_seen(pixels, 4) for pixels, _ in frames_of(tmp_path / "hanoi-4.gif"))
    assert seen == shortest_way(4) and "with 4 for 3 on line 9" in done.stderr


@pytest.mark.parametrize(
    ("name", "ending", "words"),
    [
        ("second-call-swapped.py", "svg", "Move 4 (line 5) is not allowed"),
        ("misspelt-name.py", "pdf", "Line 5: NameError"),
        ("no-base-case.py", "png", "The recursion does not end"),
    ],
)
def test_a_wrong_program_is_drawn_and_exits_1(hanoi_in_process, tmp_path, name, ending, words):
    SAMPLES[name].save(tmp_path)
    done = hanoi_in_process("render", "--run", name, "-o", f"out.{ending}")
    assert done.returncode == 1 and words in done.stderr and (tmp_path / f"out.{ending}").stat().st_size


def test_nothing_is_run_without_the_flag(hanoi_in_process, tmp_path):
    (tmp_path / "p.py").write_text("print('A -> C')")
    done = hanoi_in_process("render", "--moves", "p.py", "--call", "f()")
    assert done.returncode == 2 and "give --run" in done.stderr


@pytest.mark.parametrize("name", ["function-only.py", "class-raises.py", "chinese.py", "iterative-lists.py"])
def test_each_step_shows_its_whole_line_and_nothing_overlaps(tmp_path, name):
    run = run_program(SAMPLES[name].save(tmp_path), n=2).run
    timeline = RunTimeline(run, Look(show=["code", "stack", "tree"]), Timing(steps="calls"))
    canvas, lines = timeline.canvas, SAMPLES[name].text.split("\n")
    for moment, stop in zip(timeline.moments(), timeline.stops(), strict=True):
        assert not list(layout_faults(stop.drawing, canvas.size, 8, canvas.background))
        shown = "".join(shape.form.text for shape in stop.drawing if isinstance(shape.form, Text))
        if moment.step and (line := run.trace.step(moment.step).line) and lines[line - 1].isascii():
            assert lines[line - 1].replace(" ", "") in shown.replace(" ", "")
    assert not run.trace.failure or "ValueError: illegal move" in shown
