"""Groups the moves into lists: a file may hold several runs, or an answer with its working."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, islice, pairwise
from operator import eq
from typing import Any, NamedTuple

from hanoi_render.sources.movelists.document import Document, Places
from hanoi_render.sources.movelists.entries import BLANK, HEADING, Entry
from hanoi_render.sources.movelists.facts import ANSWER, ASSIGNED, CORRECTION, facts_in
from hanoi_render.sources.movelists.tokens import LARGE, MANY, Value

FEW = 2
"""So few moves, apart from a longer list, are quoted from it or plan it: they are no list of their own."""
_BREAKS, _GAPS = 200, 10_000
"""A file has no more lists than the first, and they part within so many gaps between moves."""
_WINDOW = 64
"""The moves after a break that show whether the list goes on there or begins again."""
_REVIEW = re.compile(r"(?i)\b(?:again|verif\w+|check|summary|recap)\b")
_ASIDE = re.compile(r"^\s*(?:#|\*\*|//)|:\W*$")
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
        lists += [
            _in_step_order(document, _trimmed(document, part))
            for part in parts
            if not any(
                part[(len(part) - 1) // 2] in span and not (part[0] < span[0] and part[-1] > span[-1])
                for span in spans
            )
        ]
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
                    raise document.error(
                        "This line and the next tell of two moves: mend one.", min(at, other)
                    )
            return kept[::side]
    return places


def _without_remarks(document: Document, places: Places) -> Places:
    """Leaves out a rare wording that repeats the move next to it, or that the numbering skips."""
    entries, move = document.entries, document.move
    rare = {entry for entry in document.moves if document.shapes[entry.shape] <= max(1, len(places) // 4)}
    dropped = set()
    for index, at in ((index, at) for index, at in enumerate(places if rare else ()) if entries[at] in rare):
        near = places[max(0, index - 1) : index + 2]
        steps = [move(each).step for each in near]
        unnumbered = isinstance(steps[0], int) and steps[1:] == [None, steps[0] + 1]
        aside = entries[at].is_prose or bool(_ASIDE.search(entries[at].text))
        aside = aside or (move(at).disk is None and any(move(each).disk for each in near))
        if unnumbered or (
            aside and any(tell_the_same(document, at, other) for other in near if other not in dropped)
        ):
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
    one, two = places[: len(places) // 2], places[len(places) // 2 :]
    twice = len(one) == len(two) > FEW and all(map(eq, *(map(document.move, half) for half in (one, two))))
    if twice and len(one) <= play(map(document.move, places)).legal < len(places):
        return [one, two]
    sizes, rest = list[int](), places
    while rest and len(sizes) < _BREAKS and document.move(rest[0]).source == document.move(places[0]).source:
        sizes.append((play(map(document.move, rest)).legal + 1).bit_length() - 1)
        if not play(map(document.move, rest[: 2 ** sizes[-1] - 1])).complete or not sizes[-1]:
            return [places]
        rest = rest[2 ** sizes[-1] - 1 :]
    # One move too many is a fault, and no run for one disk, unless the runs count 1, 2, 3 or down.
    counted = sizes in (list(range(1, len(sizes) + 1)), list(range(len(sizes), 0, -1)))
    if rest or (1 in sizes and not (counted and (sizes[0] == 1 or len(sizes) > 2))):
        return [places]
    if play(map(document.move, places)).legal == len(places):
        return [places]
    return [places[one:two] for one, two in pairwise([0, *accumulate(2**n - 1 for n in sizes)])]


def _corrected(document: Document, places: Places) -> Places:
    """Leaves out the numbered moves that a correction takes back and numbers anew."""
    if not any(CORRECTION.search(entry.text) for entry in set(document.entries[places[0] : places[-1]])):
        return places
    kept, latest = list[int](), dict[Value | None, int]()
    for at in places:
        step = document.move(at).step
        if step not in (None, MANY) and (index := latest.get(step, len(kept))) < len(kept):
            since = document.entries[max(kept[index], kept[-1] - 1) : at + 1]
            if document.move(kept[index]).step == step and any(
                CORRECTION.search(each.text) for each in since
            ):
                del kept[index:]
        latest[step] = len(kept)
        kept.append(at)
    return kept


def _begins_again(document: Document, before: Places, after: Places) -> bool:
    """Whether the moves after a gap open a puzzle anew, and something in the text says that they do."""
    entries, move = document.entries, document.move
    opening, last, first = move(before[0]), move(before[-1]), move(after[0])
    gap = entries[before[-1] + 1 : after[0]]
    facts = facts_in(entry for entry in gap if not entry.directions)
    wordings = [{entries[at].shape for at in part} for part in (before[-_WINDOW:], after[: FEW + 1])]
    fences = sum(entry.text.lstrip().startswith("```") for entry in gap)
    other_block = fences % 2 or any(entry.shape == HEADING or ASSIGNED.search(entry.text) for entry in gap)
    if type(first.target) is not type(last.target) or (other_block and wordings[0].isdisjoint(wordings[1])):
        return True
    from_home = first.source == opening.source or len(before) <= FEW
    opens = from_home and first.disk in (None, 0, 1, opening.disk)
    if not (opens or facts.n) or (isinstance(last.step, int) and first.step == last.step + 1 and not facts.n):
        return False
    alone = play(map(move, after)).legal
    if alone > FEW and (facts.n or any(ANSWER.search(entry.text) for entry in gap)):
        return True
    if play(map(move, [*before, *after])).legal - len(before) >= max(alone, 1):
        return False  # The moves follow on from those above at least as well as they begin a list.
    renumbered = [move(at).step for at in after[:3]] in ([1, 2, 3], [0, 1, 2]) and last.step != 0
    reworded = wordings[0].isdisjoint(wordings[1]) and len(wordings[1]) < len(after[: FEW + 1])
    announced = any(
        sign.search(entry.text) for entry in gap for sign in (ANSWER, ASSIGNED, CORRECTION, _REVIEW)
    )
    if len(before) > FEW:  # A finished tower ends a list, with a word or a sound opening after it.
        ended = play(map(move, before)).complete and (alone > 1 or any(entry.words for entry in gap))
    elif wordings[0].isdisjoint(wordings[1]) or any(entry.tower for entry in gap):  # A title or a plan.
        ended = alone > FEW
    else:  # A run for one disk, unless only a remark follows it: then it may be a bad first move.
        remark = any(entry.words and not entry.values for entry in gap)
        ended = play(map(move, before)).complete and alone > 1 and not remark
    return bool(facts.n or facts.mentioned or renumbered or reworded or announced or (ended and alone))


def _trimmed(document: Document, places: Places) -> Places:
    """Leaves out the moves that a title, a foreword or an afterword only speaks of."""
    entries, move = document.entries, document.move

    def played(part: Places) -> Played:
        return play(map(move, part))

    def is_task(at: int) -> bool:
        return move(at).disk is None and ("via" in entries[at].roles or bool(facts_in([entries[at]]).tasks))

    def says_less(at: int, inner: int) -> bool:
        """It has words of its own, and lacks the number or the disk that the list's moves have."""
        lacks = any(move(at)[part] is None and move(inner)[part] is not None for part in (0, 1))
        return lacks and not document.is_unique(inner) and not {*entries[at].words} <= {*entries[inner].words}

    def is_stray(at: int, inner: int) -> bool:
        gap = entries[min(at, inner) + 1 : max(at, inner)]
        apart = any(entry is BLANK or document.shapes[entry.shape] == 1 for entry in gap)
        return document.is_unique(at) and (
            apart or entries[at].is_prose or is_task(at) or says_less(at, inner)
        )

    def is_foreign(at: int, inner: int) -> bool:
        """Unlike a list whose moves are alike: prose, or less than they say."""
        numbered = move(at).step is None and move(inner).step is not None
        unlike = numbered or entries[at].is_prose or says_less(at, inner)
        return is_stray(at, inner) and not document.is_unique(inner) and unlike

    head = places[:_WINDOW]
    while len(head) > FEW and is_stray(*head[:2]):
        with_it, without = played(head).legal, played(head[1:]).legal
        titles = is_task(head[0]) and "via" not in entries[head[1]].roles
        spoils = is_foreign(*head[:2]) and with_it < min(len(head), 2 * FEW)
        if with_it > max(without, 1) and not titles and not spoils:
            break
        places, head = places[1:], head[1:]
    for end in range(len(places) - 1, max(FEW, len(places) - 2 * FEW - 1), -1):
        worded = any(
            entries[at].words and document.is_unique(at) for at in range(places[end - 1] + 1, places[end])
        )
        if worded or (is_stray(places[end], places[end - 1]) and all(map(document.is_unique, places[end:]))):
            kept, rest = places[:end], places[end:]
            quoted = {move(at)[2:4] for at in rest} <= {move(at)[2:4] for at in kept}
            quoted &= {move(at).disk for at in rest} <= {None, *(move(at).disk for at in kept)}
            spoils = entries[rest[0]].is_prose and played(places).legal <= end
            foreign = spoils or is_foreign(rest[0], kept[-1])
            if (foreign or (quoted and played(kept).complete)) and not played(places).complete:
                places = kept
    return places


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
