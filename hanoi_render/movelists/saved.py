"""Reads our own JSON, which holds its whole puzzle: the output of `hanoi solve`, and saved games."""

import json
import re
from array import array
from dataclasses import replace
from typing import Any

from hanoi_render.movelists.given import Given
from hanoi_render.movelists.reading import Reading, counted
from hanoi_render.movelists.setting import Hints, Step, puzzle_for
from hanoi_render.movelists.source import Text
from hanoi_render.puzzle import Puzzle, Run

VERSION = 1

_VERSION = re.compile(r'"version"\s*:\s*(\d{1,9})(?![\d.])')
_MOVES = re.compile(r'(?<!\\)"moves"\s*:\s*\[')
_ENTRY = re.compile(r"\s*+(\{[^{}]{0,400}+\})\s*+([,\]])")
_END = re.compile(r"\s*+\]")
_BAD_MOVE = 'This is not a whole move like {"disk": 1, "from": 0, "to": 2}: mend it or remove it.'


def read_saved(text: Text, given: Given) -> Reading | None:
    """None unless the text is our JSON."""
    content = text.content
    version = _VERSION.search(content)
    if version and int(version[1]) > VERSION and content.lstrip().startswith("{"):
        reason = f"This file has version {version[1]}, but only {VERSION} is known: upgrade hanoi-render."
        raise text.error(reason, version.start())
    opening = version and _MOVES.search(content)
    if not version or not opening or '"start"' not in content or given.columns:
        return None
    steps, starts, end = _moves(text, opening.end())
    top = max(0, content.rfind("{", 0, min(version.start(), opening.start())))
    # The moves are left out of what the JSON parser sees, or a million of them would each be a dict.
    outline = content[top : opening.end() - 1] + "[]" + content[end:]
    try:
        head, _ = json.JSONDecoder().raw_decode(outline)
    except (ValueError, RecursionError) as error:
        at = top + getattr(error, "pos", 0)
        at = min(at if at < opening.end() else at + end - opening.end() - 1, len(content.rstrip()))
        raise text.error("The JSON is broken here: mend it, or save the file again.", at) from error
    saved = _puzzle(head, text, top)
    filled = replace(
        given,
        pegs=given.pegs or saved.pegs,
        n=given.n or saved.n,
        rule=given.rule or saved.rule,
        goal=given.goal or (saved.goal if given.target is None else None),
    )
    puzzle = puzzle_for(steps, filled, Hints(saved.labels, start=saved.start))
    read_as = f"{counted(len(steps), 'move')} in hanoi-render's JSON"
    return Reading(Run.from_moves(puzzle, steps), read_as, text, starts).stopped_by(None)


def _moves(text: Text, at: int) -> tuple[list[Step], "array[int]", int]:
    content, steps, starts = text.content, list[Step](), array("I")
    known: dict[str, Step] = {}
    if empty := _END.match(content, at):
        return steps, starts, empty.end()
    while entry := _ENTRY.match(content, at):
        step = known.get(entry[1]) or _step(entry[1])
        if not step:
            break
        steps.append(known.setdefault(entry[1], step))
        starts.append(entry.start(1))
        at = entry.end()
        if entry[2] == "]":
            return steps, starts, at
    rest = content[at : at + 400]
    raise text.error(_BAD_MOVE, at + len(rest) - len(rest.lstrip()) if rest.strip() else at)


def _step(entry: str) -> Step | None:
    try:
        move = json.loads(entry)
    except ValueError:
        return None
    disk, source, target = move.get("disk"), move.get("from"), move.get("to")
    numbers = type(source) is type(target) is int and (disk is None or type(disk) is int)
    return (disk, source, target) if numbers else None


def _puzzle(head: Any, text: Text, top: int) -> Puzzle:
    kinds = {"n": int, "start": list, "goal": list, "rule": str, "labels": list}
    fields = {key: head[key] for key in kinds if isinstance(head, dict) and head.get(key) is not None}
    wrong = [key for key, value in fields.items() if type(value) is not kinds[key]]
    if not wrong and not all(
        isinstance(label, str) and label.isprintable() for label in fields.get("labels", ())
    ):
        wrong = ["labels"]
    if wrong or "start" not in fields:
        key = [*wrong, "start"][0]
        reason = f'"{key}" is not as `hanoi solve --format json` writes it: mend it, or save the file again.'
        raise text.error(reason, max(top, text.content.find(f'"{key}"')))
    return Puzzle(**fields)
