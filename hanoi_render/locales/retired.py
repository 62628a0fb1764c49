"""Lines and labels that stored files may still name, though nothing shows them any more.

To retire one, delete it from each language and enter it here. A line that only moves to another chapter keeps
its name, and is entered in MOVED.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from hanoi_render.locales.templates import Template
from hanoi_render.support.errors import log

_OF_THE_PROOF = "shorter", "blocked", "must", "bound", "fewest", "induction", "meet", "unique", "forced"

RETIRED = {
    "script.binary.full": "binary.again",
    "script.binary.halves": "binary.repeat",
    "script.binary.places": "binary.bits",
    "script.binary.where": "binary.rule",
    "script.compare.ask": "compare.predict",
    "script.compare.grow": "compare.turn",
    "script.counting.blocked": "counting.must",
    "script.counting.colours": "counting.ghost",
    "script.counting.powers": "counting.ghost",
    "script.counting.shorter": "shortest.monk",
    "script.counting.why": "counting.fold",
    "script.graph.ask": "graph.predict",
    "script.graph.detour": "graph.equal",
    "script.graph.every": "graph.equal",
    "script.graph.neighbours": "graph.equal",
    "script.iterative.ask": "iterative.predict",
    "script.iterative.back": "iterative.thumb",
    "script.iterative.chain": "iterative.gears",
    "script.iterative.even": "iterative.thumb",
    "script.iterative.mirror": "iterative.thumb",
    "script.iterative.why": "iterative.largest",
    "script.legend.number": "legend.digits",
    "script.legend.years": "legend.answer",
    "script.plateau.ask": "plateau.predict",
    "script.plateau.every": "plateau.move",
    "script.plateau.right": "plateau.legal",
    "script.recursion.code": "recursion.roles",
    "script.recursion.third": "recursion.second",
    "script.recursion.waiting": "recursion.climb",
    "script.rules.ask": "rules.allowed",
    "script.trace.ruler": "trace.bars",
    "script.label.above": "",
    "script.label.at_least": "",
    "script.label.binary_route": "",
    "script.label.binary_same": "",
    "script.label.compare_ask": "",
    "script.label.compare_read_off": "",
    "script.label.counting_any": "",
    "script.label.counting_blocked": "",
    "script.label.counting_extra": "",
    "script.label.counting_tie": "",
    "script.label.graph_all": "",
    "script.label.graph_ask": "",
    "script.label.graph_neighbours": "",
    "script.label.graph_rule": "",
    "script.label.graph_visited": "",
    "script.label.iterative_ask": "",
    "script.label.iterative_first": "",
    "script.label.iterative_swap": "",
    "script.label.legend_answer": "",
    "script.label.list": "",
    "script.label.plateau_ask": "",
    "script.label.plateau_right": "",
    "script.label.recursion_inside": "",
    "script.label.rules_ask": "",
    "script.label.rules_doom": "",
    "script.label.shortest_forced": "",
    "script.label.trace_finished": "",
}
"""By full name. A cue is given the cue or chapter that now stands in its place, for --clip."""

MOVED = {
    **dict.fromkeys((f"counting.{name}" for name in _OF_THE_PROOF), "shortest"),
    "legend.recall": "pegs",
}
"""Cues, retired or not, whose place is no longer in the chapter that they are named after: where it is."""

_note = cache(log.warning)
"""Says each thing once, though a script is read for each picture that a job makes."""


def retired_among(names: Iterable[str], source: str | Path) -> dict[str, str]:
    """The retired ones, each with what stands in its place. One note names them all."""
    # Scripts, recordings and clips leave out "script.", and a cue that is said again ends in a number.
    full = {name: "script." + name.rstrip("0123456789").removesuffix(".") for name in sorted(names)}
    found = {name: RETIRED[key] for name in full for key in (name, full[name]) if key in RETIRED}
    if found:
        _note(f"{source} names lines that are no longer used: {', '.join(found)}.")
    return found


def without_retired(lines: Mapping[str, Template], source: Path) -> dict[str, Template]:
    retired = retired_among(lines, source)
    return {name: line for name, line in lines.items() if name not in retired}
