"""What a student is told about their program, in their language."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from hanoi_render.locales.phrase import Phrase, translated
from hanoi_render.locales.words import Words
from hanoi_render.marking.edits.scope import KINDS
from hanoi_render.marking.programs import Examination
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.sources.programs.literals import for_disks


class Spot(NamedTuple):
    """Where the mistake is, or where the program stopped."""

    label: str
    texts: list[str]
    line: int | None
    in_output: bool = False


def spots(examination: Examination, words: Words) -> Iterator[Spot]:
    """The mistake comes first. The line at which a program stops is often a right one."""
    verdict, execution, _ = examination
    fault, cause = verdict.fault, verdict.cause
    if cause and cause.kind in KINDS.values():
        yield Spot(
            "mistake", [translated(each, words) for each in (cause.message, cause.fix) if each], cause.line
        )
    if fault and execution and verdict.verdict != "unreadable":
        run, reason = execution.run, fault.reason
        in_output = bool(fault.move and not run.trace)
        if fault.move and run.fault:
            refusal = why_refused(run.fault, run.puzzle, words)
            reason = Phrase("page.illegal", number=fault.move, reason=refusal)
        text = (
            Phrase("at_output" if in_output else "at_line", line=fault.line, text=reason)
            if fault.line
            else reason
        )
        yield Spot("stop", [translated(text, words)], fault.line, in_output)


def findings(examination: Examination) -> Iterator[str]:
    """What else the marker's row says. Only a phrase is fit for the student."""
    verdict, execution, _ = examination
    if verdict.verdict == "unreadable" and verdict.fault:
        yield verdict.fault.reason
    if verdict.cause and verdict.cause.kind == "departure":
        yield verdict.cause.message
    if execution and verdict.other_puzzle:
        puzzle = execution.run.puzzle
        source, target = puzzle.name_of(puzzle.start), puzzle.name_of(puzzle.goal)
        yield Phrase("page.own_puzzle", verdict.other_puzzle, pegs=puzzle.pegs, source=source, target=target)
    yield from filter(None, (verdict.hint, verdict.doubt))


def how_it_went(examination: Examination) -> Iterator[Phrase]:
    verdict, execution, _ = examination
    if not execution or verdict.verdict == "unreadable":
        return
    start, n, cause = execution.attempt.start, execution.attempt.n, verdict.cause
    if verdict.verdict != "optimal" and not (cause and cause.kind in KINDS.values()):
        yield Phrase("page.no_cause" if execution.run.trace else "page.no_search")
    if verdict.optimal is not None:
        yield Phrase("page.score", n=verdict.n, moves=verdict.moves, fewest=verdict.optimal)
    if start.call:
        yield Phrase("page.called", code=start.call.replace("{n}", str(n)))
    elif execution.attempt.told:
        yield Phrase("page.given", n=n)
    for node in start.resized:
        yield Phrase("page.changed", line=node.lineno, old=ast.unparse(node), new=for_disks(node, n))
