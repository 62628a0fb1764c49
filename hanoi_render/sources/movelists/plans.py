"""Reads a planner's moves, which say what a disk lies on before and after: (move d1 d2 peg3)."""

import re
from array import array

from hanoi_render.puzzle import Fault, Puzzle, Reason, Run, find_fault
from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.given import Given
from hanoi_render.sources.movelists.pegs import naming
from hanoi_render.sources.movelists.reading import SAMPLE, ListText, Reading, counted
from hanoi_render.sources.movelists.setting import Hints, Step, puzzle_for
from hanoi_render.sources.movelists.tokens import Value

_DISK = r"(?:d|dis[ck]|ring)[-_]?(\d\d?)"
_THING = r"([a-z][\w-]{0,30}+)"
_ACTION = re.compile(
    rf"(?i)(?<![\w-])[a-z][\w-]{{2,30}}+[ \t(]++{_DISK}[ \t,]++{_THING}[ \t,]++{_THING}(?![ \t]*[a-z])"
)
_IS_DISK = re.compile(_DISK)
_BETWEEN = re.compile(r"(?i)(?>(?:[\s\d().:,\[\]'\"]|;[^\n]*|step)*)")
_BROKEN = re.compile(r"(?i)\([ \t]*[a-z]|\bd(?:is[ck])?\d")
_COMMENT = re.compile(r";[^\n]*")

Action = tuple[int, str, str]


def read_plan(text: ListText, given: Given) -> Reading | None:
    """None unless the text is a plan. One that names only pegs is a list of moves like any other."""
    content = text.content
    head = [match.groups() for match in _ACTION.finditer(content, 0, SAMPLE)]
    things = {thing.lower() for _, *pair in head for thing in pair}
    is_sentence = not things.isdisjoint(lexicon.FROM | lexicon.TO | {"on"})
    if given.columns or is_sentence or not any(map(_IS_DISK.fullmatch, things)):
        return None
    actions, starts = _actions(text)
    different = list(dict.fromkeys(actions))
    pegs = [thing for _, *things in different for thing in things if not _IS_DISK.fullmatch(thing)]
    index, labels = _pegs(pegs, given)
    disks = [disk for disk, _, _ in different]
    disks += [int(disk[1]) for _, *things in different for disk in map(_IS_DISK.fullmatch, things) if disk]
    # Problem files differ on whether d1 is the smallest or the largest; only the smallest can move first.
    largest_first = not given.start and actions[0][0] == max(disks) > min(disks)
    least = min(*disks, 1)
    size = {disk: max(disks) - disk + 1 if largest_first else disk - least + 1 for disk in disks}
    outline: list[Step] = [(max(size.values()), peg, peg) for peg in index.values()]
    puzzle = puzzle_for(outline, given, Hints(labels))
    steps, why = _steps(actions, puzzle, size, index)
    read_as = f"a plan of {counted(len(actions), 'move')} on {text.lines(starts[0], starts[-1])}"
    read_as += " as disk, what it leaves, what it lands on"
    read_as += "; the largest disk numbered first" if largest_first else ""
    run = Run.from_moves(puzzle, steps)
    reading = Reading(run, read_as, text, starts, None if run.fault else why)
    return reading.stopped_by(Fault(Reason.NOT_ONE_MOVE) if why else None)


def _actions(text: ListText) -> tuple[list[Action], "array[int]"]:
    content, actions, starts, done = text.content, list[Action](), array("I"), 0
    shared: dict[tuple[str, ...], Action] = {}

    def refuse(offset: int) -> None:
        raise text.error("This is not a whole action like (move d1 d2 peg3): mend it or remove it.", offset)

    def refuse_broken(start: int, end: int) -> None:
        bare = _COMMENT.sub(lambda comment: " " * len(comment[0]), content[start:end])
        if broken := _BROKEN.search(bare):
            refuse(start + broken.start())

    for match in _ACTION.finditer(content):
        start = match.start()
        if not actions:
            line = content.rfind("\n", 0, start)
            refuse_broken(content.rfind("\n", 0, max(line, 0)) + 1, start)
        elif (gap := _BETWEEN.match(content, done, start)) and gap.end() < start:
            refuse(gap.end())
        if (words := match.groups()) not in shared:
            shared[words] = int(words[0]), words[1].lower(), words[2].lower()
        actions.append(shared[words])
        starts.append(start)
        done = match.end()
    after = re.compile(r"[^\n]*\s*[^\n]*").match(content, done, done + 400)
    refuse_broken(done, after.end() if after else done)
    return actions, starts


def _pegs(names: list[str], given: Given) -> tuple[dict[str, int], tuple[str, ...]]:
    ends = [re.sub(r"^(?:peg|rod|pole|tower|post|p(?=\d))[-_]?(?=.)", "", name) for name in names]
    values: list[Value] = [int(end[:3]) for end in ends] if "".join(ends).isdecimal() else list(ends)
    if not values:
        return {}, ()
    order = naming(dict.fromkeys(values, 2), values[-1], given)
    return {name: order.pegs.get(value, -1) for name, value in zip(names, values, strict=True)}, order.labels


def _steps(
    actions: list[Action], puzzle: Puzzle, size: dict[int, int], index: dict[str, int]
) -> tuple[list[Step], str | None]:
    """The moves up to the first action that is wrong about what lies on what, and what is wrong."""
    stacks, places = puzzle.start.plateau, dict(enumerate(puzzle.start.places, 1))
    things = {thing for _, *pair in set(actions) for thing in pair}
    disks = {thing: size[int(match[1])] for thing in things if (match := _IS_DISK.fullmatch(thing))}
    steps: list[Step] = []
    shared: dict[Step, Step] = {}
    for number, below, onto in actions:
        disk = size[number]
        source, target = (places.get(disks[on], -1) if on in disks else index[on] for on in (below, onto))
        step = disk, source, target
        if find_fault(stacks, puzzle.rule, source, target, disk):
            return [*steps, step], None
        if stacks[source][-2:-1] != ([disks[below]] if below in disks else []):
            return steps, f"Disk {disk} does not lie directly on {below}."
        if stacks[target][-1:] != ([disks[onto]] if onto in disks else []):
            top = stacks[target][-1]
            return steps, f"Disk {disk} cannot go directly on {onto}: disk {top} is in the way."
        stacks[target].append(stacks[source].pop())
        places[disk] = target
        steps.append(shared.setdefault(step, step))
    return steps, None
