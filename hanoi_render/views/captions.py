"""What a picture says about each moment, in words."""

from functools import cache, cached_property
from typing import NamedTuple

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Move, Run
from hanoi_render.puzzle.names import peg_names
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.puzzle.trace import Trace
from hanoi_render.solvers import is_optimal, solve
from hanoi_render.views.calls import written
from hanoi_render.views.timing import Moment, own_moves


class Caption(NamedTuple):
    headline: str
    counter: str
    detail: str = ""
    alarm: bool = False
    counts: bool = True
    """Whether the counter counts moves, or else names a line."""


class Captions:
    def __init__(self, run: Run, words: Words, trace: Trace | None = None) -> None:
        self.run, self.words, self._trace = run, words, trace
        self._names, self._count, self._solved = peg_names(run.puzzle), run.count, run.solved
        self._total = words.number(run.count)
        self.has_details = run.fault is not None or run.taken_over is not None or not self._solved
        self._move = cache(self._worded)

    def caption(self, moment: Moment) -> Caption:
        run, words, number = self.run, self.words, moment.number
        counter = f"{words.number(number)} / {self._total}"
        if moment.refused and run.fault:
            where = words("board.line", line=run.fault.line) if run.fault.line else counter
            headline = words("board.refused", number=number + 1)
            why = why_refused(run.fault, run.puzzle, words)
            return Caption(headline, where, why, alarm=True, counts=not run.fault.line)
        detail = self._taken_over if run.taken_over is not None and number > run.taken_over else ""
        if moment.step and not moment.move and (told := self._step(moment.step)):
            return Caption(told, counter)
        more_steps = self._trace and moment.step is not None and moment.step < self._trace.last
        over = number == self._count and moment.flight is None and not more_steps
        if over and not (run.fault and run.taken_over is None):
            if run.stopped and run.taken_over is None:
                return Caption(words("board.stopped"), counter, alarm=True)
            if not self._solved:
                return Caption(
                    words("board.unfinished", count=number), counter, words("board.unfinished_why")
                )
            return Caption(words("board.solved", count=number), counter, detail)
        if moment.move:
            return Caption(self._move(moment.move), counter, detail)
        if ends := run.puzzle.ends:
            source, target = ends
            task = words(
                "board.start", count=run.puzzle.n, source=self._names[source], target=self._names[target]
            )
            return Caption(task, counter)
        return Caption(words("board.start_anywhere"), counter)

    def _worded(self, move: Move) -> str:
        disk, source, target = move
        return self.words("board.move", disk=disk, source=self._names[source], target=self._names[target])

    def _step(self, index: int) -> str | None:
        """What the code does at a step that is no move; nothing at a program's end."""
        trace, words = self._trace, self.words
        assert trace
        step = trace.step(index)
        if step.line is None or (index == trace.last and not self.run.fault):
            return None
        if step.kind in ("call", "return"):
            call = (step if step.kind == "call" else trace.step(index - 1)).stack[-1]
            return words(f"board.{step.kind}", call=written(call, self._names))
        code = trace.listing.text.split("\n")[step.line - 1]
        return words("board.running", line=step.line, code=" ".join(code.split()))

    @cached_property
    def _taken_over(self) -> str:
        rest = solve(self.run.puzzle.starting_from(self.run.state(self.run.taken_over or 0)))
        return self.words("board.taken_over" if is_optimal(rest) else "board.taken_over_best")

    def description(self, first: int, last: int, cycle: bool = False) -> str:
        """The picture of these moves, for someone who cannot see it."""
        words, puzzle = self.words, self.run.puzzle
        sentences = [words("board.alt", count=puzzle.n, pegs=puzzle.pegs)]
        if cycle:
            sentences.append(words("board.alt_cycle"))
        elif first == last:
            sentences.append(words("board.alt_still", number=first, total=self._count))
        elif (first, last) != (0, self._count):
            sentences.append(words("board.alt_moves", first=first + 1, last=last, total=self._count))
        else:
            ends = Moment.after(self.run, 0), Moment.after(self.run, last)._replace(refused=not self._solved)
            sentences += [words("board.sentence", text=self.caption(moment).headline) for moment in ends]
        return words.language.between_sentences.join(sentences)


def trouble_with(run: Run) -> str | None:
    """What is wrong with somebody's own moves, if anything, even if a solver has finished them."""
    own = own_moves(run)
    if run.fault:
        where = f" (line {run.fault.line})" if run.fault.line else ""
        return f"Move {own + 1}{where} is not allowed. {why_refused(run.fault, run.puzzle, Words())}"
    if run.state(own) != run.puzzle.goal:
        return f"The moves end at {run.state(own)}, short of the goal; --to or --goal sets another."
    return None
