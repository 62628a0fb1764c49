"""Groups the moves into lists: a file may hold several runs, or an answer with its working."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple

from hanoi_render.sources.movelists.document import Document, Places
from hanoi_render.sources.movelists.entries import BLANK, HEADING, Entry
from hanoi_render.sources.movelists.facts import ANSWER, ASSIGNED, CORRECTION, facts_in
from hanoi_render.sources.movelists.tokens import LARGE, MANY, Value

FEW = 2
"""So few moves, apart from a longer list, are quoted from it or plan it: they are no list of their own."""
_BREAKS, _GAPS = 200, 10_000
"""So many breaks at each end are looked into, and so many gaps between moves are searched for them."""
_WINDOW = 64
"""The moves after a break that show whether the list goes on there or begins again."""
_ANNOUNCING = (ANSWER, ASSIGNED, CORRECTION, re.compile(r"(?i)\b(?:again|verif\w+|check|summary|recap)\b"))
_AFTERWORD = re.compile(r"(?i)(?!\W*(?:\w+,? )?move\b).*[^\W\d]{2}")
"""An afterword has words, and they do not tell the reader to move."""
_TUPLE = re.compile(r"[\[(].*,.*[\])]")


class Played(NamedTuple):
    legal: int
    """The moves before the first illegal one."""
    complete: bool
    """All are legal, and every disk that moved now stands on one other peg."""
    drawn: int
    """The disks taken from the tower."""


def play(moves: Iterable[Sequence[Any]], home: Value | None = None) -> Played:
    """Plays moves from a bottomless tower on `home`, or on the first move's source. It judges no list."""
    stacks: dict[Value | None, list[int]] = {}
    names: dict[Value | None, int] = {}
    drawn = legal = 0
    for _, disk, source, target, _ in moves:
        home = source if home is None and not legal else home
        if source is None:
            source = next((peg for peg, stack in stacks.items() if stack[-1:] == [names.get(disk)]), home)
        if source == home and not stacks.get(source):
            drawn += 1
            stacks[source] = [drawn]
        taken, under = stacks.get(source), stacks.setdefault(target, [])
        if not taken or source == target or (under and under[-1] < taken[-1]):
            return Played(legal, False, drawn)
        if disk is not None and names.setdefault(disk, taken[-1]) != taken[-1]:
            return Played(legal, False, drawn)
        under.append(taken.pop())
        legal += 1
    return Played(legal, not stacks.get(home) and sum(map(bool, stacks.values())) == 1, drawn)


def find_lists(document: Document) -> list[Places]:
    def is_data(entry: Entry) -> bool:
        is_tuple = bool(_TUPLE.search(entry.text))
        if "to" in entry.roles:  # Under a table's heading, a bare tuple has roles too.
            return is_tuple and set(entry.shape) <= set(entry.kinds)
        return is_tuple or isinstance(document.moves[entry].target, int)

    # Bare numbers and tuples are never one list with sentences or arrows. If the two alternate, the
    # sentences are the moves; if a few sentences lie in a list of data, they are its comments.
    data = set(filter(is_data, document.moves))
    lists: list[Places] = []
    for family in (document.moves.keys() - data, data):
        places = array("I", (at for at, entry in enumerate(document.entries) if entry in family))
        parts = _parted(document, _without_remarks(document, _told_once(document, places)))
        spans = [range(min(each), max(each) + 2) for each in lists if len(each) > FEW]
        for part in parts:
            around = [span for span in spans if part[(len(part) - 1) // 2] in span]
            encloses = all(part[0] < span[0] and part[-1] > span[-1] for span in around)
            if not around or (encloses and play(map(document.move, part[:_WINDOW])).legal > FEW):
                lists.append(_in_step_order(document, _trimmed(document, part)))
    return sorted(lists, key=min)


def tell_the_same(document: Document, one: int, two: int) -> bool:
    """Whether two lines may be one move in two wordings. "Between A and C" gives the pegs in no order."""
    first, second = document.move(one), document.move(two)
    if "direction" in first.layout.guessed | second.layout.guessed:
        agree = {*first[2:4]} == {*second[2:4]}
    else:
        agree = all(None in pair or pair[0] == pair[1] for pair in zip(first[1:4], second[1:4], strict=True))
    return agree and document.entries[one].shape != document.entries[two].shape


def _told_once(document: Document, places: Places) -> Places:
    """Leaves out a wording that announces or echoes the move next to it, wherever it has such a move."""
    entries, head = document.entries, places[:_WINDOW]
    uses = Counter(entries[at].shape for at in head)

    def says(at: int) -> tuple[int, bool]:
        return entries[at].directions, document.move(at).disk is not None

    for side in (1, -1):
        pairs = (pair for pair in pairwise(head[::side]) if tell_the_same(document, *pair))
        lesser = Counter((entries[at].shape, says(at)[0]) for at, other in pairs if says(at) <= says(other))
        for (shape, directed), times in lesser.items():
            # One that states a direction must come with every move: else a program prints some twice.
            if 2 * times <= max(uses[shape], 2) or (directed and 2 * uses[shape] < len(head)):
                continue
            kept = array("I")
            for at, other in pairwise(chain(places[::side], places[::side][-1:])):
                if entries[at].shape != shape or entries[other].shape == shape:
                    kept.append(at)
                elif directed and not tell_the_same(document, at, other):
                    raise document.error("The next line tells another move: mend one.", min(at, other))
            return kept[::side]
    return places


def _without_remarks(document: Document, places: Places) -> Places:
    """Leaves out a rare wording that says less about the move next to it, or that the numbering skips."""
    entries, move, dropped = document.entries, document.move, set()
    rare = {entry for entry in document.moves if document.shapes[entry.shape] <= max(1, len(places) // 4)}
    for index, at in ((index, at) for index, at in enumerate(places if rare else ()) if entries[at] in rare):
        near = [each for each in places[max(0, index - 1) : index + 2] if each not in dropped]
        steps = [move(each).step for each in near]
        aside = entries[at].is_aside or (move(at).disk is None and any(move(each).disk for each in near))
        skipped = isinstance(steps[0], int) and steps[1:] == [None, steps[0] + 1]
        if skipped or (aside and any(tell_the_same(document, at, other) for other in near)):
            dropped.add(at)
    return array("I", (at for at in places if at not in dropped)) if dropped else places


def _parted(document: Document, places: Places) -> list[Places]:
    """Cuts where a list begins again, at a gap between two moves or where the numbering restarts."""
    entries = document.entries
    firsts = {entry for entry, move in document.moves.items() if move.step in (0, 1)}
    gaps = (
        (index, tuple(entry.shape for entry in entries[one + 1 : two]))
        for index, (one, two) in enumerate(pairwise(places), 1)
        if two > one + 1 or entries[two] in firsts
    )
    found = dict(islice(gaps, _GAPS))
    times, seen = Counter(found.values()), max(found) if len(found) == _GAPS else len(places)
    # What stands between most moves, such as a blank line or the board, parts nothing.
    breaks = [index for index, gap in found.items() if times[gap] == 1 or 2 * times[gap] < seen]
    cuts = [0]
    for index in breaks[:-_BREAKS][:_BREAKS] + breaks[-_BREAKS:]:
        if _begins_again(document, places[cuts[-1] : index], places[index : index + _WINDOW]):
            cuts.append(index)
    parts = (places[one:two] for one, two in pairwise([*cuts, len(places)]) if two > one)
    return [run for part in parts for run in _whole_runs(document, _corrected(document, part))]


def _whole_runs(document: Document, places: Places) -> list[Places]:
    """Parts moves that are nothing but shortest solutions from one peg, printed with nothing between."""
    if (len(places) + 1).bit_count() == 1:  # As many moves as one run has.
        return [places]
    runs, rest = list[Places](), places
    while rest and len(runs) < _BREAKS and document.move(rest[0]).source == document.move(places[0]).source:
        length = 2 ** ((play(map(document.move, rest)).legal + 1).bit_length() - 1) - 1
        if not play(map(document.move, rest[:length])).complete:
            break
        runs, rest = [*runs, rest[:length]], rest[length:]
    # One move too many is a fault, and no run for one disk, unless the runs count 1, 2, 3 or 3, 2, 1.
    sizes = [len(run).bit_length() for run in runs]
    counted = 1 not in sizes or sizes[:2] == [1, 2] or sizes[-3:] == [3, 2, 1]
    return runs if counted and not rest else [places]


def _corrected(document: Document, places: Places) -> Places:
    """Leaves out the numbered moves that a correction takes back and numbers anew."""
    if not any(CORRECTION.search(entry.text) for entry in set(document.entries[places[0] : places[-1]])):
        return places
    kept, latest = list[int](), dict[Value | None, int]()
    for at in places:
        step = document.move(at).step
        if step not in (None, MANY) and (index := latest.get(step, len(kept))) < len(kept):
            since = document.entries[max(kept[index], kept[-1] - 1) : at + 1]
            corrects = any(CORRECTION.search(each.text) for each in since)
            if corrects and document.move(kept[index]).step == step:
                del kept[index:]
        latest[step] = len(kept)
        kept.append(at)
    return kept


def _begins_again(document: Document, before: Places, after: Places) -> bool:
    """Whether the moves after a gap are another list: the text sets them apart, and they do not follow on."""
    entries, move = document.entries, document.move
    opening, last, first = move(before[0]), move(before[-1]), move(after[0])
    gap = entries[before[-1] + 1 : after[0]]
    old, new = ({entries[at].shape for at in part} for part in (before[-_WINDOW:], after[: FEW + 1]))
    fences = sum(entry.text.lstrip().startswith("```") for entry in gap)
    other_block = fences % 2 or any(entry.shape == HEADING or ASSIGNED.search(entry.text) for entry in gap)
    if type(first.target) is not type(last.target) or (other_block and old.isdisjoint(new)):
        return True
    facts, alone = facts_in(entry for entry in gap if not entry.directions), play(map(move, after)).legal
    from_home = first.source == opening.source or len(before) <= FEW
    opens = from_home and first.disk in (None, 0, 1, opening.disk)
    counts_on = isinstance(first.step, int) and (first.step > 1 or (last.step, first.step) == (0, 1))
    if not facts.n and (counts_on or not opens):
        return False
    if alone > FEW and (facts.n or any(ANSWER.search(entry.text) for entry in gap)):
        return True
    if play(map(move, [*before, *after])).legal - len(before) >= max(alone, 1):
        return False
    renumbered = [move(at).step for at in after[:3]] in ([1, 2, 3], [0, 1, 2])
    announced = any(sign.search(each.text) for each in gap for sign in _ANNOUNCING)
    if facts.n or facts.mentioned or renumbered or announced:
        return True
    # A lone move may be a whole run for one disk, but before a mere remark it may be a bad first move.
    remark = len(before) <= FEW and any(entry.words and not entry.values for entry in gap)
    ended = play(map(move, before)).complete and alone > 1 and not remark
    return ended or (old.isdisjoint(new) and (len(new) == 1 < alone or len(before) <= FEW < alone))


def _trimmed(document: Document, places: Places) -> Places:
    """Leaves out the moves that a title, a foreword or an afterword only speaks of."""
    entries, move = document.entries, document.move

    def speaks(at: int, inner: int) -> bool:
        """It is worded like no other line, and is prose, stands apart, or lacks a number that moves have."""
        gap = entries[min(at, inner) + 1 : max(at, inner)]
        apart = any(entry is BLANK or document.shapes[entry.shape] == 1 for entry in gap)
        lacks = any(move(at)[part] is None is not move(inner)[part] for part in (0, 1))
        own_words = not {*entries[at].words} <= {*entries[inner].words}
        return document.is_unique(at) and (apart or entries[at].is_prose or (lacks and own_words))

    while len(places) > FEW and (_is_title(document, places) or speaks(*places[:2])):
        with_it, without = (play(map(move, places[at:_WINDOW])).legal for at in (0, 1))
        if with_it > max(without, FEW) and not _is_title(document, places):
            break
        places = places[1:]
    for end in range(len(places) - 1, max(FEW, len(places) - 2 * FEW - 1), -1):
        kept, rest = places[:end], places[end:]
        worded = any(entries[at].words and document.is_unique(at) for at in range(kept[-1] + 1, rest[0]))
        if worded or (speaks(rest[0], kept[-1]) and _AFTERWORD.match(entries[rest[0]].text)):
            quoted = {move(at)[2:4] for at in rest} <= {move(at)[2:4] for at in kept}
            quoted &= {move(at).disk for at in rest} <= {None, *(move(at).disk for at in kept)}
            foreign = all(map(document.is_unique, rest)) and not document.is_unique(kept[-1])
            is_over = foreign or (quoted and play(map(move, kept)).complete)
            if is_over and not play(map(move, places)).complete:
                places = kept
    return places


def _is_title(document: Document, places: Places) -> bool:
    """Whether the first line gives the task or the count: "A to C using B", "3 disks: A -> C", "3 7"."""
    at, rest = places[0], len(places) - 1
    first, second, n = document.entries[at], document.entries[places[1]], rest.bit_length()
    is_task = ("via" in first.roles and "via" not in second.roles) or facts_in([first]).tasks
    counts = not first.words and first.values == (n, rest) and (rest == 3 or rest > 4)
    whole = document.follows_title(at) and rest == 2**n - 1
    return bool(counts or whole or (is_task and document.is_unique(at) and document.move(at).disk is None))


def _in_step_order(document: Document, places: Places) -> Places:
    """A list printed in several columns is read by its numbers."""

    def step(at: int) -> int:
        number = document.move(at).step
        large = number == MANY and LARGE.search(document.text.content, document.starts[at])
        return int(large[0]) if large and large[0].isdecimal() else number if isinstance(number, int) else 0

    if len(places) <= FEW or step(places[1]) <= step(places[0]) + 1:
        return places
    ordered = sorted(places, key=step)
    return ordered if all(step(two) == step(one) + 1 for one, two in pairwise(ordered)) else places
