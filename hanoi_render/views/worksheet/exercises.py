"""The puzzle as it is put to a student, and each exercise on it as a figure, blank and answered."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from textwrap import dedent, wrap
from typing import NamedTuple

from hanoi_render.drawing.pen import Pen
from hanoi_render.puzzle import Puzzle, Rule, Run
from hanoi_render.puzzle.names import peg_initials, peg_names
from hanoi_render.puzzle.trace import Invocation
from hanoi_render.solvers import is_optimal, solve
from hanoi_render.solvers.registry import has_method, trace_of
from hanoi_render.views.board import triangle
from hanoi_render.views.calls import written
from hanoi_render.views.worksheet import figures, questions
from hanoi_render.views.worksheet.figures import CODE, Cell, SheetPart, side_by_side, stacked
from hanoi_render.views.worksheet.questions import Mistake, Numbers

COUNTED_TOWERS = 6
MOST_CODE_LINES, _CODE_COLUMNS = 24, 84
TALL_POSITION = 160
"""Points. Of positions higher than this only one is asked, as two would not fit on the first page."""
_FORMULAS = {Rule.CLASSIC: "2ⁿ − 1", Rule.ADJACENT: "3ⁿ − 1"}
"""For a tower from one end to the other of three pegs."""


class Exercise(NamedTuple):
    title: str
    task: str
    blank: SheetPart
    answer: SheetPart


class Exercises:
    def __init__(self, run: Run, pen: Pen) -> None:
        self.run, self.pen, self.puzzle = run, pen, run.puzzle
        self._names, self._initials = peg_names(run.puzzle), peg_initials(run.puzzle)
        self._positions = figures.Positions(pen, run.puzzle)
        self._trace = trace_of(run, pen.words)
        self._calls = questions.call_levels(self._trace) if self._trace else []

    def _say(self, key: str, /, **fields: object) -> str:
        return self.pen.words(f"worksheet.{key}", **fields)

    def _joined(self, *sentences: str) -> str:
        return self.pen.words.language.between_sentences.join(filter(None, sentences))

    def introduction(self) -> SheetPart:
        puzzle, say = self.puzzle, self._say
        task = say("task.any")
        if puzzle.ends:
            source, target = (self._names[peg] for peg in puzzle.ends)
            task = say("task.tower", count=puzzle.n, source=source, target=target)
        order = self._round(range(puzzle.pegs))
        rule = "" if puzzle.rule is Rule.CLASSIC else say(f"rule.{puzzle.rule}", order=order)
        pairs = [f"{a} = {b}" for a, b in zip(self._initials, self._names, strict=True) if a != b]
        text = self._joined(
            task,
            say("rule.classic"),
            rule,
            self._method(),
            say("initials", pairs=", ".join(pairs)) if pairs else "",
            "" if self._positions.are_drawn else say("listed"),
        )
        ends = (self._positions.figure(say(name), getattr(puzzle, name)) for name in ("start", "goal"))
        return stacked(figures.paragraph(self.pen, text), side_by_side(*ends))

    def _round(self, pegs: range | tuple[int, ...]) -> str:
        return "\u00a0→\u00a0".join(self._initials[peg] for peg in (*pegs, pegs[0]))

    def _method(self) -> str:
        run = self.run
        if has_method(run):
            order = self._round(triangle(self.puzzle)) if self.puzzle.is_classic else ""
            return self._say(f"method.{run.solver}", order=order)
        return self._say("method.shortest") if run.solver and is_optimal(run) else ""

    @property
    def most_to_draw(self) -> int:
        return (
            1 if self._positions.figure(self._say("start"), self.puzzle.start).height > TALL_POSITION else 2
        )

    def _exercise(self, name: str, task: str, figure: Callable[[bool], SheetPart]) -> Exercise:
        """`figure` is told whether to show the answers."""
        return Exercise(self._say(f"{name}.title"), task, figure(False), figure(True))

    def next_state(self, numbers: Numbers) -> Exercise:
        run, say, position = self.run, self._say, self._positions.figure
        only_way, rows, answers = questions.is_only_way(run), [], []
        for number in numbers:
            source, target = (self._initials[peg] for peg in run.move(number)[1:])
            before = say("next.after", number=number - 1) if number > 1 else say("start")
            told = say("next.told", number=number, source=source, target=target)
            asked = say("next.after", number=number) if only_way else told
            after = run.state(number)
            rows.append(side_by_side(position(before, run.state(number - 1)), position(asked, after, True)))
            answers.append(position(told, after))
        verb = "draw" if self._positions.are_drawn else "write"
        task = self._joined(say("next.find" if only_way else "next.make"), say(f"next.{verb}"))
        return Exercise(say(f"next.title_{verb}"), task, stacked(*rows), side_by_side(*answers))

    def missing_moves(self, blanks: Numbers) -> Exercise:
        run, say = self.run, self._say
        columns = [
            (
                Cell(str(number)),
                Cell(str(disk), number in blanks and questions.is_only_way(run)),
                *(Cell(self._initials[peg], number in blanks) for peg in pegs),
            )
            for number, (disk, *pegs) in enumerate(islice(run.moves(), questions.LISTED_MOVES), 1)
        ]
        headings = [say(f"missing.{row}") for row in ("move", "disk", "from", "to")]
        task = say("missing.all") if run.count == len(columns) else say("missing.first", count=len(columns))
        return self._exercise(
            "missing", task, lambda shown: figures.table(self.pen, headings, columns, shown)
        )

    def mistake(self, mistake: Mistake) -> Exercise:
        pen, say = self.pen, self._say
        columns = [
            (Cell(str(number)), *(Cell(self._initials[peg]) for peg in pegs))
            for number, pegs in enumerate(mistake.moves, 1)
        ]
        headings = [say(f"missing.{row}") for row in ("move", "from", "to")]
        labels = [say(f"mistake.{name}") for name in ("number", "disk", "other")]
        cells = [Cell(str(each), True) for each in (mistake.number, mistake.fault.disk, mistake.fault.other)]
        blank = figures.table(pen, labels, [cells], False)
        answer = side_by_side(
            *(figures.table(pen, [a], [[b]], True) for a, b in zip(labels, cells, strict=True))
        )
        start = self._positions.figure(say("mistake.before"), mistake.start)
        work = stacked(figures.table(pen, headings, columns, False, figures.HALF), blank)
        return Exercise(say("mistake.title"), say("mistake.task"), side_by_side(start, work), answer)

    def examples(self) -> range:
        """Which call of the second level can be the one that is given. Empty if there is no tree."""
        if not self.call_tree(0):
            return range(0)
        return range(len(self._calls[1]) if len(self._calls) > 2 else 1)

    def call_tree(self, example: int) -> Exercise | None:
        pen, trace, calls = self.pen, self._trace, self._calls
        if trace is None or len(calls) < 2:
            return None
        lines = (
            trace.listing.text.expandtabs(4).strip("\n" if trace.listing.shown is None else "").split("\n")
        )
        shown = "\n".join(lines[number - 1] for number in trace.listing.shown or range(1, len(lines) + 1))
        code = [pen.drawable(line.rstrip()) for line in dedent(shown).split("\n")]
        if trace.listing.shown:
            code = [row for line in code for row in wrap(line, _CODE_COLUMNS, subsequent_indent=" " * 12)]
        levels = []
        above: list[Invocation] = []
        for depth, level in enumerate(calls):
            # The first call is given; in a larger tree also one that it makes, as an example.
            given = range(len(level)) if depth == 0 else [example] if depth == 1 and len(calls) > 2 else []
            texts = [pen.drawable(written(call, self._initials)) for call, _ in level]
            if (
                max(pen.width(text, CODE) for text in texts)
                > figures.node_width(len(level)) * CODE.size / pen.least
            ):
                if depth < 2:
                    return None
                break
            parents = [above.index(caller) if caller else 0 for _, caller in level]
            levels.append([(Cell(text, at not in given), parents[at]) for at, text in enumerate(texts)])
            above = [call for call, _ in level]
        if len(code) > MOST_CODE_LINES or max(pen.width(line, CODE) for line in code) > figures.WIDTH:
            return None
        deeper = any(trace.calls_of(call) for call in above)
        task = self._joined(self._say("tree.task"), self._say("tree.top") if deeper else "")
        blank = stacked(figures.lines(pen, code, CODE), figures.tree(pen, levels, False))
        return Exercise(self._say("tree.title"), task, blank, figures.tree(pen, levels, True))

    def count(self) -> Exercise | None:
        run, puzzle, pen, say = self.run, self.puzzle, self.pen, self._say
        optimal, total = is_optimal(run), pen.words.number(run.count)
        if not (optimal or run.solver):
            return None
        if not puzzle.ends:
            if run.count <= questions.LISTED_MOVES:  # The list would give it away.
                return None
            line = partial(figures.answer_line, pen, say("count.moves"), total)
            return self._exercise("count", say("count.any"), line)
        source, target = puzzle.ends
        # A search for a higher tower could be past its limit.
        needs_search = puzzle.pegs > 3 and puzzle.rule is not Rule.CLASSIC
        highest = min(puzzle.n, COUNTED_TOWERS) if needs_search else COUNTED_TOWERS
        columns = []
        for n in range(1, highest + 1):
            tower = Puzzle(n, pegs=puzzle.pegs, rule=puzzle.rule, source=source, target=target)
            columns.append((Cell(str(n)), Cell(pen.words.number(solve(tower).count), n > 1 or highest == 1)))
        more = [(say("count.with", count=puzzle.n), total)] if puzzle.n > highest else []
        if puzzle.is_classic or (puzzle.rule is Rule.ADJACENT and puzzle.pegs == 3 and source + target == 2):
            more.append((say("count.formula"), _FORMULAS[puzzle.rule]))

        def figure(shown: bool) -> SheetPart:
            counts = figures.table(pen, [say("count.disks"), say("count.moves")], columns, shown)
            return stacked(counts, *(figures.answer_line(pen, *line, shown) for line in more))

        return self._exercise("count", say("count.fewest" if optimal else "count.method"), figure)
