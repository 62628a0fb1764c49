"""Who the students are, and which files are each one's. It is settled before any program runs."""

import hashlib
import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from hanoi_render.marking.folders import EMPTY, Item
from hanoi_render.marking.page_folder import INDEX, is_our_page
from hanoi_render.marking.sites import GRADESCOPE_LIST, Claim, claims, is_impersonal
from hanoi_render.sources.code import is_code
from hanoi_render.support.errors import log
from hanoi_render.support.text import printable

_MARKERS_OWN = re.compile(r"(?i)readme\b.*|.*(marks|grades|roster|results).*\.(csv|tsv|xlsx?|ods|jsonl?)")


class Student(NamedTuple):
    name: str
    """With the site's number, if others have the same name."""
    page: str
    """The name of their feedback page, which depends on nobody's place in the list."""
    shown: str
    """Their file or folder."""
    files: dict[str, Item]
    """By the names that they gave. One that is refused cannot be opened."""


class _Work(NamedTuple):
    name: str
    number: str
    shown: str
    files: dict[str, Item]


def roster(named: Sequence[Item], report: Path | None) -> list[Student]:
    """The report's folder, and the marks that are being written, are nobody's work."""

    def is_ours(item: Item) -> bool:
        is_report = report is not None and item.path.resolve() == report.resolve() and not item.parts
        pages = item.path, item.path.parent / INDEX
        is_page = item.name.endswith(".html") and not item.refusal and all(map(is_our_page, pages))
        return is_report or is_page or is_output(item.path)

    for item in named:
        _drop(item, is_ours)
    parts = list(named)
    if len(parts) == 1 and parts[0].parts and not claims(parts):
        inside = parts[0].parts
        is_wrapped = parts[0].path.is_file() and len(inside) == 1 and not claims(inside)  # A zipped folder.
        parts = (inside[0].parts if is_wrapped else None) or inside
    works = list(_students(parts, [], named=parts == list(named)))
    slugs = [_slug(work.name) for work in works]
    shared = Counter(slug.casefold() for slug in [*slugs, "index", "participant"])
    names = [
        f"{work.name} {work.number}" if work.number and shared[slug.casefold()] > 1 else work.name
        for work, slug in zip(works, slugs, strict=True)
    ]
    shared = Counter(_slug(name).casefold() for name in [*names, "index"])
    students = []
    for work, name in zip(works, names, strict=True):
        page = _slug(name)
        if shared[page.casefold()] > 1:  # Their names differ only in what a file's name cannot show.
            own = name if names.count(name) == 1 else work.shown
            page += f"-{hashlib.sha256(os.fsencode(own)).hexdigest()[:6]}"
        students.append(Student(name, f"{page}.html", work.shown, work.files))
    return students


def is_output(path: Path) -> bool:
    """Whether the marks are being redirected to this file, which the shell has already made."""
    with suppress(OSError, ValueError):
        return os.path.samestat(path.lstat(), os.fstat(sys.stdout.fileno()))
    return False


def _drop(folder: Item, unwanted: Callable[[Item], bool]) -> bool:
    """Takes the unwanted files out, with the folders that held nothing else. Returns whether any is left."""
    if not folder.parts:
        return not unwanted(folder)
    folder.parts = [each for each in folder.parts if _drop(each, unwanted)]
    folder.refusal = None if folder.parts else EMPTY
    return bool(folder.parts)


def _students(parts: Sequence[Item], above: list[str], named: bool = False) -> Iterator[_Work]:
    """Of one folder that holds several students' work."""
    claimed = claims(parts)
    owners: dict[tuple[str, str], list[tuple[Item, Claim]]] = defaultdict(list)
    for item, claim in sorted(claimed.items(), key=lambda each: each[0].name):
        owners[claim.student, claim.number].append((item, claim))
    for (student, number), handed in owners.items():
        latest = max(claim.attempt for _, claim in [each for each in handed if each[1].name] or handed)
        handed = [each for each in handed if each[1].attempt == latest]
        files = {name: file for item, claim in handed for name, file in _files(item, claim.name)}
        yield _Work(student, number, handed[0][0].shown, files)
    rest = [part for part in parts if part not in claimed and part.name != GRADESCOPE_LIST]
    stems = Counter(_stem(part) for part in rest)
    for part in rest:
        is_document = part.parts is None and not (part.refusal or is_code(part.name))
        # In an export every student is named by the site, so a loose document is the marker's.
        if is_document and (
            len(claimed) > len(rest) or (_MARKERS_OWN.fullmatch(part.name) and len(parts) > 1)
        ):
            log.info(f"Passed over {printable(part.shown)}, which is no student's.")
        elif part.parts and _holds_several(part.parts):
            yield from _students(part.parts, [*above, _stem(part)] if len(parts) > 1 else above)
        else:
            own = _stem(part) if stems[_stem(part)] == 1 else part.shown if named else part.name
            yield _Work(" ".join([*above, own]), "", part.shown, dict(_files(part, "")))


def _holds_several(parts: Sequence[Item]) -> bool:
    """Whether a folder is a class, or a section, rather than one student's.

    It is, if it holds two programs with names of people. Files that belong together name each other.
    """
    if len({claim[:2] for claim in claims(parts).values()}) > 1 or any(
        each.name == GRADESCOPE_LIST for each in parts
    ):
        return True
    if len(parts) == 1:
        return bool(parts[0].parts) and _holds_several(parts[0].parts or ())
    works = [part for part in parts if any(is_code(name) for name, _ in part.files())]
    texts = {part: "".join(text_of(file) for name, file in part.files() if is_code(name)) for part in works}
    personal = [part for part in works if not is_impersonal(part.name) and "test" not in part.name.lower()]
    apart = [
        part
        for part in personal
        if not any(uses(texts[other], PurePath(part.name).stem) for other in works if other is not part)
    ]
    return len(apart) > 1


def uses(text: str, stem: str) -> bool:
    """Whether a program names another file's module, class or header."""
    name = re.escape(stem)
    return bool(
        re.search(rf"\b(import|from|require|include|new|extends|mod)\b.*\b{name}\b|\b{name}\.\w+\(", text)
    )


def text_of(file: Item) -> str:
    with suppress(OSError):
        if not file.refusal:
            with file.path.open("rb") as opened:
                return opened.read(2**20).decode(errors="replace")
    return ""


def _files(item: Item, name: str) -> Iterator[tuple[str, Item]]:
    """A folder's or a zip's files, from its top; or a file, under the name that the student gave it."""
    if not item.parts:
        yield name or item.name, item
    for part in item.parts or ():
        yield from part.files()


def _stem(item: Item) -> str:
    return item.name if item.path.is_dir() else PurePath(item.name).stem


def _slug(name: str) -> str:
    """Short enough for any file system, and with its end, which may be the student's number."""
    slug = re.sub(r"\W+", "-", name).strip("-") or "student"
    return slug if len(slug) <= 60 else f"{slug[:45]}-{slug[-14:]}"
