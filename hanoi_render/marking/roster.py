"""Who handed in what, in folders as Moodle and Canvas export them, or as a marker arranges them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hanoi_render.marking.folders import expanded
from hanoi_render.marking.verdict import Verdict, refused
from hanoi_render.sources.movelists.reading import counted
from hanoi_render.sources.programs.source import PYTHON_ENDINGS
from hanoi_render.support.errors import log
from hanoi_render.support.text import printable

_EXPORTS = (
    # Moodle: "Name_123_assignsubmission_file_/hanoi.py", or the same without the folder.
    re.compile(r"(?:.*/)?(?P<id>(?P<student>[^/]+)_\d+)_assignsubmission_[a-z]+_?/?(?P<name>.*)"),
    # Canvas: "name_LATE_123_456_hanoi-1.py", where -1 counts resubmissions.
    re.compile(
        r"(?:.*/)?(?P<id>(?P<student>[^/_]+)(?:_LATE|_late)?_\d{3,})_\d{3,}_(?P<name>[^/]+?)(?:-\d+)?(?P<ending>\.\w+)"
    ),
)
_LANGUAGES = {
    **dict.fromkeys(PYTHON_ENDINGS, "Python"),
    **dict.fromkeys((".c", ".cc", ".cpp", ".cxx"), "C or C++"),
    **dict.fromkeys((".js", ".mjs", ".cjs", ".ts"), "JavaScript"),
}
_DOCUMENTS = re.compile(
    r"|\.(txt|md|pdf|docx?|odt|rtf|html?|csv|xlsx?|pptx?|json|xml|ya?ml|toml|ini|cfg|log|iml"
    r"|png|jpe?g|gif|svg|mp4|zip|rar|7z|gz|pyc|class|jar|exe|out|o|h|hpp)"
)
_NOT_HANDED_IN = {"__pycache__", "__MACOSX", "venv", "site-packages", "node_modules"}


class Submission(NamedTuple):
    file: str
    name: str
    """The file's name as the student gave it."""
    student: str
    owner: str | None = None
    """The same for all of one student's files, where an export says whose they are."""
    refusal: Verdict | None = None
    """Its verdict, if it is nothing to run."""


def submissions(names: Sequence[str], by_command: bool, report: Path | None) -> list[Submission]:
    """The programs among these files and folders. A student who handed in none gets a refusal."""
    return [each for name in names for each in _under(name, by_command, report)]


def _under(name: str, by_command: bool, report: Path | None) -> Iterator[Submission]:
    root = Path(name)
    if not root.is_dir():
        yield from (_submission(each, Path(_file(each)).parent) for each in expanded(name))
        return
    found = _handed_in(root, report)
    programs = [each for each in found if not (each.refusal or _DOCUMENTS.fullmatch(_language(each)))]
    # One command runs one language, which is the one that most of the class wrote.
    common = Counter(map(_language, programs)).most_common(1)
    language = common[0][0] if by_command and common else "Python"
    runnable = {each for each in programs if _language(each) == language}
    listed = {_place(each, root) for each in runnable} - {None}
    passed = []
    for each in found:
        place = _place(each, root)
        # A loose file that is no program, such as the marks, belongs to nobody.
        is_missing = place not in listed if place else each.refusal or each in programs or not programs
        if each in runnable:
            yield each
        elif is_missing:
            listed.add(place)
            cure = "run it with --with" if each in programs else "unpack it, or ask for the program"
            reason = f"This is not a {language} program: {cure}."
            yield each._replace(refusal=each.refusal or refused(each.file, reason))
        else:
            passed.append(printable(each.name))
    if passed:
        log.info(f"Passed over {counted(len(passed), 'other file')}, such as {passed[0]}.")


def _handed_in(root: Path, report: Path | None) -> list[Submission]:
    def is_work(submission: Submission) -> bool:
        parts = Path(submission.file).relative_to(root).parts
        folders = ((root / Path(*parts[:count])).resolve() for count in range(1, len(parts) + 1))
        return _NOT_HANDED_IN.isdisjoint(parts) and not (report and report.resolve() in folders)

    everything = [_submission(each, root) for each in expanded(str(root))]
    found = list(filter(is_work, everything)) or everything[:1]
    # Names such as lab_2026_1103_kim.py only look like Canvas's, and must not share a page.
    alike = [each for each in found if each.owner and "_assignsubmission_" not in each.file]
    if len({each.student for each in alike}) != 1:
        return found
    return [
        each._replace(owner=None, student=Path(each.file).stem) if each in alike else each for each in found
    ]


def _file(entry: str | Verdict) -> str:
    return entry if isinstance(entry, str) else entry.file


def _submission(entry: str | Verdict, root: Path) -> Submission:
    path, refusal = Path(_file(entry)), None if isinstance(entry, str) else entry
    for export in _EXPORTS:
        if match := export.fullmatch(path.as_posix()):
            name = match["name"] + match.groupdict().get("ending", "")
            return Submission(_file(entry), name or path.name, match["student"], match["id"], refusal)
    folders = path.relative_to(root).parts[:-1]
    return Submission(_file(entry), path.name, " ".join(folders) or path.stem, None, refusal)


def _language(submission: Submission) -> str:
    ending = Path(submission.name).suffix.lower()
    return _LANGUAGES.get(ending, ending)


def _place(submission: Submission, root: Path) -> str | None:
    """The student or the folder that a file belongs to; None for a loose file."""
    return submission.owner or next(iter(Path(submission.file).relative_to(root).parts[:-1]), None)
