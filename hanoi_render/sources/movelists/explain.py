"""`hanoi check --explain`: each line beside what it was taken for."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Unpack

from hanoi_render.sources.movelists.document import Document, parse_document
from hanoi_render.sources.movelists.entries import BLANK, BOARD, FIELD, HEADING, Entry
from hanoi_render.sources.movelists.facts import facts_in
from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.sources.movelists.quoted import answer_in
from hanoi_render.sources.movelists.read import read_moves
from hanoi_render.sources.movelists.reading import Reading, counted, load
from hanoi_render.support.text import Unreadable


def explain(data: bytes, **options: Unpack[Options]) -> Iterator[tuple[int, str, list[str]]]:
    """The number, the text and the meanings of each line that is not blank. Nothing if it is no text."""
    try:
        text = load(data)
    except Unreadable:
        return
    notes: dict[int, str] = {}
    answer = lines = text.content.split("\n")
    reading = refused = None
    try:
        reading = read_moves(data, **options)
    except Unreadable as error:
        refused = error.line
    if not reading or not reading.exact:
        with suppress(Unreadable):
            answer = answer_in(text).content.split("\n")
            document = parse_document(answer_in(text), checked(options))
            meanings = {entry: _meaning(entry, document, bool(reading)) for entry in set(document.entries)}
            places = zip(document.starts, document.entries, strict=True)
            notes = {start: meanings[entry] for start, entry in places if entry is not BLANK}
            for start, end in document.boards.spans():
                notes |= {at + 1: "state" for at in range(start, end - 1) if text.content[at] == "\n"}
    notes |= _moves(reading) if reading else {}
    ends = list(accumulate(len(line) + 1 for line in lines))
    by_line = defaultdict(list)
    for start in sorted(notes):
        by_line[bisect_right(ends, start)].append(notes[start])
    for at, line in enumerate(lines):
        said = [note for note in dict.fromkeys(by_line[at]) if note != "chatter"]
        if line.strip():
            other = "chatter" if by_line[at] else "as above"
            other = "the puzzle, or layout" if reading and reading.exact else other
            said = said if answer[at].strip() else ["thinking or quoted code"]
            yield at + 1, line, ["NOT UNDERSTOOD"] if at + 1 == refused else said or [other]


def _moves(reading: Reading) -> Iterator[tuple[int, str]]:
    run, labels = reading.run, reading.run.puzzle.labels
    made = (f"disk {disk} from {labels[source]} to {labels[target]}" for disk, source, target in run.moves())
    for number, start in enumerate(reading.starts, 1):
        yield start, f"move {number}: {next(made, 'illegal' if number == run.count + 1 else 'not played')}"


def _meaning(entry: Entry, document: Document, judged: bool) -> str:
    if entry in document.moves:
        return "a move, but not of the list that is judged" if judged else "a move"
    facts = facts_in([entry])
    stated = [counted(n, "disk") for n in [facts.n or facts.mentioned] if n and not entry.directions]
    stated += [f"a total of {facts.total}"] if facts.total else []
    if entry is BOARD or entry is FIELD or entry.shape == HEADING:
        return "state" if entry is BOARD else "part of the move above" if entry is FIELD else "table heading"
    if stated:
        return f"fact: {', '.join(stated)}"
    return "a task or a call" if facts.tasks or (entry.tower and len(entry.values) > 1) else "chatter"
