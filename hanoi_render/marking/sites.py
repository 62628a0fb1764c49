"""Whose a file or a folder is, by the way in which a course site names it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from statistics import median
from typing import NamedTuple

from hanoi_render.marking.folders import EMPTY, Item
from hanoi_render.support.errors import log
from hanoi_render.support.text import printable

GRADESCOPE_LIST = "submission_metadata.yml"
_MOODLE = re.compile(r"(?P<student>.+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+_?(?P<name>.*)", re.S)
_BLACKBOARD = re.compile(
    r"(?P<title>.+)_(?P<student>[^_]+)_attempt_(?P<date>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<name>.+))", re.S
)
_CANVAS_ANONYMOUS = re.compile(
    r"(?:LATE_)?anon_(?P<number>[^\W_]+)_(?:\d+_|(?=(?:text|link)\.html$))(?P<name>.+)"
)
_CANVAS_ENTRY = re.compile(r"(?P<student>.+?)_(?:LATE_|late_)?(?P<number>\d+)_(?P<name>(?:text|link)\.html)")
_CANVAS_NUMBERS = re.compile(r"(?=_(?:LATE_|late_)?(\d+)_(\d+)_(.+))")
_TASK_WORDS = re.compile(
    r"hano[iï]|to[uw]e?rs?|toh|torres?|of|de|main|app|run|solution|solver?|recursi\w+|iterati\w+|binary|tests?"
    r"|conftest|setup|utils?|helpers?|init|src|lib|code|python|java|lab|hw|homework|assignment|task|exercise|ex"
    r"|part|project|question|q|final|old|new|copy|draft|backup|scratch|bonus|extra|demo|example|starter|gui"
    r"|game|board|stack|notebook|untitled|checkpoint|venv|docs?|v|a|b"
)


class Claim(NamedTuple):
    """An export's word that something is a student's."""

    student: str
    number: str
    """The site's own, which tells namesakes apart."""
    name: str
    """The file's name as the student gave it; empty for a folder of files, or a receipt."""
    attempt: str = ""


def is_impersonal(name: str) -> bool:
    """Whether a name speaks only of the task, as hanoi_v2.py does, and so cannot be a student's."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", PurePath(name).stem).lower())
    return bool(words) and all(map(_TASK_WORDS.fullmatch, words)) and not re.search(r"\d{3}", name)


def claims(parts: Sequence[Item]) -> dict[Item, Claim]:
    """Of the things in one folder, those that a site has named."""
    found: dict[Item, Claim] = {}
    for part in parts:
        if match := _MOODLE.fullmatch(part.name):
            found[part] = Claim(match["student"], match["number"] or "", match["name"])
        elif match := _BLACKBOARD.fullmatch(part.name):
            found[part] = Claim(_user(match, parts), "", match["name"] or "", match["date"])
        elif match := _CANVAS_ANONYMOUS.fullmatch(part.name):
            found[part] = _resubmitted("Participant", match["number"], match["name"])
        elif match := _CANVAS_ENTRY.fullmatch(part.name):
            found[part] = Claim(*match.groups())
    files = [part for part in parts if part not in found and not part.path.is_dir()]
    return found | dict(_canvas(files, bool(found))) | dict(_gradescope(parts))


def _user(match: re.Match[str], parts: Sequence[Item]) -> str:
    """Blackboard's title and user may both hold underscores. The title is what all the names begin with."""
    heads = {each["title"] for part in parts if (each := _BLACKBOARD.fullmatch(part.name))}
    words = match["title"].split("_")
    titles = ("_".join(words[:count]) for count in range(len(words), 0, -1))
    title = next((each for each in titles if all(f"{head}_".startswith(f"{each}_") for head in heads)), "")
    return f"{match['title']}_{match['student']}".removeprefix(f"{title}_")


def _canvas(files: Sequence[Item], is_export: bool) -> Iterator[tuple[Item, Claim]]:
    """name_user_file_hanoi.py is also how people name files, as in lab_2026_1103_kim.py.

    In a real export each file has a number of its own, each user one name, and there are several users.
    """
    splits = {file: list(_CANVAS_NUMBERS.finditer(file.name, 1)) for file in files}
    # A group's name may end in a number, and a file's begin with one. Files' numbers are all about as long.
    digits = median(
        [len(each[-1][2]) for each in splits.values() if len({one[3] for one in each}) == 1] or [9]
    )
    named = {}
    for file, matches in splits.items():
        if match := min(matches, key=lambda each: abs(len(each[2]) - digits), default=None):
            named[file] = file.name[: match.start()], match[1], match[2], match[3]
    numbers = Counter(number for _, _, number, _ in named.values())
    users = Counter(user for _, user in {each[:2] for each in named.values()})
    named = {
        file: (student, user, number, name)
        for file, (student, user, number, name) in named.items()
        if numbers[number] == users[user] == 1 and (not is_impersonal(student) or is_impersonal(name))
    }
    personal = sum(not is_impersonal(name) for *_, name in named.values())
    if is_export or len({user for _, user, _, _ in named.values()}) > 1 or personal < 2:
        for file, (student, user, _, name) in named.items():
            yield file, _resubmitted(student, user, name)


def _resubmitted(student: str, number: str, name: str) -> Claim:
    """Canvas renames hanoi.py to hanoi-1.py when it is handed in again."""
    return Claim(student, number, re.sub(r"-\d{1,2}(?=\.\w+$)", "", name))


def _gradescope(parts: Sequence[Item]) -> Iterator[tuple[Item, Claim]]:
    listing = next((each for each in parts if each.name == GRADESCOPE_LIST and not each.refusal), None)
    names = {each.name: "" for each in parts if re.fullmatch(r"submission_\d+", each.name)}
    if listing:
        import yaml

        try:
            # BaseLoader makes only lists, tables and text, and passes over Ruby's tags.
            for key, entry in yaml.load(listing.path.read_bytes(), yaml.BaseLoader).items():
                names[key] = " and ".join(each[":name"] for each in entry[":submitters"])
        except (OSError, yaml.YAMLError, AttributeError, KeyError, TypeError, RecursionError):
            log.info(f"{printable(listing.shown)} is damaged: students whom it does not name go by number.")
    present = {each.name: each for each in parts}
    for key, student in names.items():
        missing = Item(f"{listing and listing.shown}: {key}", key, parts[0].path, refusal=EMPTY)
        part = present.get(key, missing)
        number = PurePath(key).stem.removeprefix("submission_")
        yield part, Claim(student or "Participant", number, "" if part.parts else key)
