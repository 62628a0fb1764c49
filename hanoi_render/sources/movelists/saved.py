"""Reads what we write ourselves: JSON, which holds its whole puzzle, and lines with any peg labels."""

import json
import re
from array import array
from dataclasses import replace
from typing import Any

from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.sources.movelists.given import Given, checked
from hanoi_render.sources.movelists.reading import ListText, Reading, counted
from hanoi_render.sources.movelists.setting import Hints, Step, puzzle_for
from hanoi_render.sources.movelists.write import VERSION
from hanoi_render.support.text import printable

_VERSION = re.compile(r'"version"\s*:\s*"?(\d{1,9})')
_MOVES = re.compile(r'(?<!\\)"moves"\s*:\s*\[')
_ENTRY = re.compile(r"\s*+(\{[^{}]{0,400}+\})\s*+([,\]])")
_PUZZLE = re.compile(r'"(?:(?:start|goal)"\s*:\s*\[\s*\[|rule"\s*:)')
_END = re.compile(r"\s*+\]")
_BAD_MOVE = 'This is not a whole move like {"disk": 1, "from": 0, "to": 2}: mend it or remove it.'


def read_saved(text: ListText, given: Given) -> Reading | None:
    """None unless the text is our JSON."""
    content = text.content
    version = _VERSION.search(content)
    if version and int(version[1]) > VERSION and content.lstrip().startswith("{"):
        reason = f"This file has version {version[1]}, but only {VERSION} is known: upgrade hanoi-render."
        raise text.error(reason, version.start())
    opening = _MOVES.search(content)
    stated = _PUZZLE.search(content) or (version if '"start"' in content else None)
    if not opening or not stated or given.columns:
        return None
    first = _ENTRY.match(content, opening.end())
    is_ours = version and '"start"' in content
    if not (is_ours or _END.match(content, opening.end()) or (first and _step(first[1]))):
        return None
    steps, starts, end = _moves(text, opening.end())
    top = max(0, content.rfind("{", 0, min((version or stated).start(), stated.start(), opening.start())))
    # The moves are left out of what the JSON parser sees, or a million of them would each be a dict.
    outline = content[top : opening.end() - 1] + "[]" + content[end:]
    try:
        head, _ = json.JSONDecoder().raw_decode(outline)
    except (ValueError, RecursionError) as error:
        at = top + getattr(error, "pos", 0)
        at = min(at if at < opening.end() else at + end - opening.end() - 1, len(content.rstrip()))
        raise text.error("The JSON is broken here: mend it, or save the file again.", at) from error
    saved = _puzzle(head, text, top, steps)
    filled = replace(
        given,
        pegs=given.pegs or saved.pegs,
        n=given.n or saved.n,
        rule=given.rule or saved.rule,
        goal=given.goal or (saved.goal if given.target is None and not given.any_target else None),
    )
    puzzle = puzzle_for(steps, filled, Hints(saved.labels, start=saved.start))
    read_as = f"{counted(len(steps), 'move')} in hanoi-render's JSON"
    return Reading(Run.from_moves(puzzle, steps), read_as, text, starts).stopped_by(None)


def _moves(text: ListText, at: int) -> tuple[list[Step], "array[int]", int]:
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


def _puzzle(head: Any, text: ListText, top: int, steps: list[Step]) -> Puzzle:
    kinds = {"n": int, "start": list, "goal": list, "rule": str, "labels": list}
    fields = {key: head[key] for key in kinds if isinstance(head, dict) and head.get(key) is not None}
    wrong = [key for key, value in fields.items() if type(value) is not kinds[key]]
    if not wrong and not all(
        type(each) is str and each == printable(each) for each in fields.get("labels", ())
    ):
        wrong = ["labels"]
    if wrong:
        key = wrong[0]
        reason = f'"{key}" is not as `hanoi solve --format json` writes it: mend it, or save the file again.'
        raise text.error(reason, max(top, text.content.find(f'"{key}"')))
    if fields.keys().isdisjoint({"n", "start", "goal"}):
        fields["n"] = puzzle_for(steps, checked({}), Hints()).n
    return Puzzle(**fields)


def read_printed(text: ListText, given: Given) -> Reading | None:
    """None unless every line is as `hanoi solve` prints it with the given labels, which may be any words."""
    if not given.labels or given.columns:
        return None
    peg = "|".join(map(re.escape, given.labels))
    fields = {"disk": r"(?P<disk>\d\d?)", "source": f"(?P<source>{peg})", "target": f"(?P<target>{peg})"}
    marks = {name: f"<{name}>" for name in fields}
    wordings = [Words(language)("board.printed_move", **marks) for language in LANGUAGES]
    for wording in (*wordings, "<source> <target>", "<source> -> <target>"):
        pattern = re.compile(re.sub(r"<(\w+)>", lambda mark: fields[mark[1]], re.escape(wording)))
        steps, starts, known = list[Step](), array("I"), dict[str, Step]()
        for line in re.finditer(r"[^\n]+", text.content):
            if line[0] not in known:
                if not (move := pattern.fullmatch(line[0])):
                    break
                disk = move.groupdict().get("disk")
                source, target = (given.labels.index(move[end]) for end in ("source", "target"))
                known[line[0]] = int(disk) if disk else None, source, target
            steps.append(known[line[0]])
            starts.append(line.start())
        else:
            if not steps or any(disk == 0 for disk, _, _ in known.values()):
                continue
            if not (run := Run.from_moves(puzzle_for(steps, given, Hints()), steps)).fault:
                where = f"{counted(len(steps), 'move')} on {text.lines(starts[0], starts[-1])}"
                return Reading(run, f"{where} as hanoi-render prints them", text, starts)
    return None
