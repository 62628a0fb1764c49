"""Reads a list of states: each must follow from the one before by a single move."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

from hanoi_render.movelists.boards import Boards, Stack, as_state, label
from hanoi_render.movelists.given import Given
from hanoi_render.movelists.likeness import is_aside
from hanoi_render.movelists.naming import namings
from hanoi_render.movelists.pieces import ELLIPSIS
from hanoi_render.movelists.reading import Reading, counted, lines
from hanoi_render.movelists.setting import Hints, Step, labels_for, puzzle_for
from hanoi_render.movelists.source import Text, Unreadable
from hanoi_render.movelists.tokens import Value
from hanoi_render.puzzle import Fault, Puzzle, Reason, Run, State

_REMNANT = re.compile(r"\[[\s,]*+\d|\d[\s,]*+\]|\[[\s,]*+$")
_WORD = re.compile(r"[\u3040-\u9fff]{2}|[^\W\d]{2,}")
_GOAL = re.compile(r"(?i)\b(?:goal(?: state| position)?|target state)\W*$")
_FEW = 4
"""Prose quotes no more states than this."""


class States:
    """The states of a text, read one after another."""

    def __init__(self, text: Text, boards: Boards, given: Given) -> None:
        self._text, self._boards, self._given = text, boards, given
        self._order, self._labels = _peg_order(boards.names, given)
        self._stack = lru_cache(maxsize=2**12)(boards.stack)
        self._gaps: dict[str, int] = {}
        """The kinds of text between states, each with where it stands if it stands there only once."""
        self._leads: list[tuple[str, ...]] = []
        """The words that lead up to each of the first states, on its own line."""

    def first(self) -> tuple[int, State | None]:
        """Where the first state stands, and that state if it is a possible one."""
        try:
            offset, stacks = next(self._rows())
        except (Unreadable, StopIteration):
            return 0, None
        state = as_state(stacks)
        return offset, state if state and state.n == len(self._boards.sizes) else None

    def read(self) -> Reading:
        self._leads.clear()
        rows = self._rows()
        offset, stacks = first = next(rows, (0, []))
        puzzle = self._puzzle(offset, stacks)
        board, steps, starts = list(puzzle.start.pegs), list[Step](), array("I")
        shared: dict[Step, Step] = {}
        repeats: list[int] = []
        count, fault, end = 0, None, offset
        for end, stacks in chain([first], rows):
            count += 1
            if fault:
                continue  # The rest is still looked over for damage.
            if stacks == board:
                if steps and not repeats:
                    starts.append(end)
                repeats += [len(steps)] if steps else []
                continue
            starts.append(end)
            if step := _step(board, stacks):
                steps.append(shared.setdefault(step, step))
                board = stacks
            else:
                fault = Fault(Reason.NOT_ONE_MOVE)
        # A program may print each state twice, or the last one again. One repeat midway is a lost move.
        if repeats and (fault or repeats[0] < len(steps)) and len(repeats) < max(2, len(steps) / 3):
            steps, fault = steps[: repeats[0]], Fault(Reason.NOT_ONE_MOVE)
        elif repeats:
            del starts[repeats[0]]
        run = Run.from_moves(puzzle, steps)
        if count <= _FEW and (fault or not steps or not run.solved):
            self._refuse_quotations(offset, len(steps))
        if count > 2:
            self._refuse_strangers()
        read_as = f"{counted(count, 'state')} on {lines(self._text, offset, end)}, "
        read_as += f"{'top' if self._boards.top_first else 'bottom'} disk first"
        if list(puzzle.start.pegs) != first[1]:
            read_as += "; the starting position left out"
        if repeats and not fault:
            read_as += f"; {counted(len(repeats), 'repeated state')} passed over"
        return Reading(run, read_as, self._text, starts).stopped_by(fault)

    def _puzzle(self, offset: int, stacks: list[Stack]) -> Puzzle:
        given, n, pegs = self._given, len(self._boards.sizes), self._boards.pegs
        if (given.n or n, given.pegs or pegs) != (n, pegs):
            found = f"{counted(n, 'disk')} on {pegs} pegs"
            raise self._text.error(
                f"These states have {found}: change or leave out the options that differ.", offset
            )
        given = replace(given, n=n, pegs=pegs)
        usual = puzzle_for([], given, Hints(self._labels))
        state = as_state(stacks)
        if not state or state.n != n or _step(list(usual.start.pegs), stacks) or state == usual.goal:
            return usual
        return puzzle_for([], given, Hints(self._labels, start=state))

    def _rows(self) -> Iterator[tuple[int, list[Stack]]]:
        """Each state's place and its stacks in the order of the pegs."""
        content, boards = self._text.content, self._boards
        row: list[re.Match[str]] = []
        breaks: int | None = None
        done = count = 0
        for match in boards.style.finditer(content):
            row.append(match)
            if len(row) < boards.pegs:
                continue
            start, end = row[0].start(), match.end()
            stacks = [stack for each in row if (stack := self._stack(each[1])) is not None]
            if len(stacks) < len(row):
                raise self._damage(start)
            if boards.names:
                stacks = self._sorted(row, stacks)
            spread = content.count("\n", start, end)
            breaks = spread if breaks is None else breaks
            lost = sum(map(len, stacks)) != len(boards.sizes)
            if lost or (spread and not breaks) or not done:
                self._check_layout(row, breaks, lost)
            gap = content[done:start]
            count += 1
            if count > 2 or not _GOAL.search(gap[-40:]):
                self._check_gap(gap, done)
                if count <= _FEW + 2:
                    self._leads.append(tuple(_WORD.findall(gap[-200:].rpartition("\n")[2])))
                yield start, stacks
            row, done = [], end
        if row:
            raise self._damage(row[0].start())
        if done and (remnant := _REMNANT.search(content[done : done + 200].rstrip())):
            raise self._damage(done + remnant.start())

    def _sorted(self, row: list[re.Match[str]], stacks: list[Stack]) -> list[Stack]:
        placed = {
            self._order.get(label(self._text.content, match)): stack
            for match, stack in zip(row, stacks, strict=True)
        }
        if None in placed or len(placed) < len(row):
            raise self._damage(row[0].start())
        return [placed[peg] for peg in range(len(row))]

    def _check_layout(self, row: list[re.Match[str]], breaks: int, lost: bool) -> None:
        """A row that runs into the next state, or has half a stack in it, is damaged and not just wrong."""
        content = self._text.content
        gaps = [content[one.end() : two.start()] for one, two in pairwise(row)]
        across = [gap.count("\n") > 0 for gap in gaps]
        uneven = any(across) and not all(across) and (lost or not breaks or len(gaps) == 2)
        if uneven or (lost and any(re.search(r"[\[\]]", gap) for gap in gaps)):
            raise self._damage(row[0].start())

    def _check_gap(self, gap: str, offset: int) -> None:
        if gap in ("\n", "]\n["):
            return
        kind = re.sub(r"\d+", "0", gap[-2000:])
        if kind in self._gaps:
            self._gaps[kind] = 0
            return
        if remnant := _REMNANT.search(kind[-200:] + "."):
            raise self._damage(offset + max(0, len(gap) - len(kind[-200:]) + remnant.start()))
        self._gaps[kind] = offset

    def _refuse_quotations(self, offset: int, moves: int) -> None:
        """A few states, each brought in by words of its own, tell of the task and are no list."""
        longest = max(map(len, self._leads), default=0)
        if len(set(self._leads)) == len(self._leads) and longest > (3 if moves else 0):
            reason = "States are only quoted here: list every move, or the state after each one."
            raise self._text.error(reason, offset)

    def _refuse_strangers(self) -> None:
        """A line of its own between two states, unlike any other, may be what is left of a third."""
        seen = [line.strip() for kind in self._gaps for line in kind.split("\n")[1:-1]]
        lone = {line for line, count in Counter(seen).items() if count == 1}
        for kind, offset in self._gaps.items():
            for at, line in enumerate(kind.split("\n")[1:-1] if offset else ()):
                telling = re.search(r"[\w?]", line) or ELLIPSIS.fullmatch(line)
                if line.strip() in lone and telling and not is_aside(line):
                    for _ in range(at + 1):
                        offset = self._text.content.index("\n", offset) + 1
                    raise self._damage(offset)

    def _damage(self, offset: int) -> Unreadable:
        reason = f"This is not a whole state of {self._boards.pegs} pegs: mend it or remove it."
        return self._text.error(reason, offset)


def _peg_order(names: tuple[str, ...], given: Given) -> tuple[dict[str, int], tuple[str, ...]]:
    """The index of each labelled stack, and what to call the pegs."""
    if not names:
        return {}, ()
    values: list[Value] = [int(name[:3]) for name in names] if "".join(names).isdecimal() else list(names)
    naming = namings(values, given.labels, len(names))[0]
    order = {name: naming.pegs.get(value, -1) for name, value in zip(names, values, strict=True)}
    if naming.guessed or sorted(order.values()) != list(range(len(names))):
        return {name: at for at, name in enumerate(names)}, names
    return order, labels_for(len(names), naming.labels)


def _step(before: list[Stack], after: list[Stack]) -> Step | None:
    """The move between two boards, legal or not, if one top disk is all that has changed."""
    changed = [peg for peg, stack in enumerate(before) if stack != after[peg]]
    if len(changed) == 2:
        source, target = changed if len(after[changed[0]]) < len(before[changed[0]]) else changed[::-1]
        taken = before[source]
        if taken and after[source] == taken[:-1] and after[target] == (*before[target], taken[-1]):
            return taken[-1], source, target
    return None
