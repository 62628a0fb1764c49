"""Which of one student's files are programs to run, and which only serve them."""

import re
from pathlib import PurePath

from hanoi_render.locales.phrase import Phrase
from hanoi_render.marking.roster import Student, text_of, uses
from hanoi_render.sources.code import is_code
from hanoi_render.sources.programs.source import PYTHON_ENDINGS, Files

MAX_MEGABYTES = 100
_LANGUAGES = {
    **dict.fromkeys(PYTHON_ENDINGS, "Python"),
    **dict.fromkeys((".c", ".cc", ".cpp", ".cxx"), "C or C++"),
    **dict.fromkeys((".js", ".mjs", ".cjs", ".ts"), "JavaScript"),
    ".java": "Java",
}
_TEST = re.compile(
    r"(^|/)(tests?|spec)(/|[_.A-Z])|[_.-](tests?|spec)\.|Tests?\.|(^|/)(conftest|setup|__init__)\.py"
)
_MAIN = re.compile(r"\b[Mm]ain *\(")
_TASK = re.compile(r"(?i)hano[iï]|tower|dis[ck]")


def language_of(name: str) -> str:
    ending = PurePath(name).suffix.lower()
    return _LANGUAGES.get(ending, ending)


class Submission:
    """With no `language`, any file is run."""

    def __init__(self, student: Student, language: str | None) -> None:
        self._student, self._language = student, language
        own = {each.path.resolve(): each.path for each in student.files.values() if not each.refusal}
        # A link is followed if it leads to another of the student's own files.
        self._paths = {
            name: own[each.path.resolve()]
            for name, each in student.files.items()
            if not each.refusal
            or (each.path.is_symlink() and each.path.is_file() and each.path.resolve() in own)
        }
        self._too_large = sum(path.stat().st_size for path in own if path.is_file()) > MAX_MEGABYTES << 20

    def programs(self) -> list[str]:
        """Those that are no tests, and that no other uses."""
        names = [name for name in self._paths if self._language in (None, language_of(name))]
        names = [name for name in names if not self._student.files[name].refusal and not self._too_large]
        names = [name for name in names if not _TEST.search(name)] or names
        texts = {name: text_of(self._student.files[name]) if len(names) > 1 else "" for name in names}
        names.sort(key=lambda name: (not _TASK.search(name + texts[name]), name.count("/")))
        if self._language != "Python":
            names = [name for name in names if _MAIN.search(texts[name])] or names
        tops = [
            name
            for name in names
            if not any(uses(texts[each], PurePath(name).stem) for each in set(names) - {name})
        ]
        return tops or names

    def source(self, name: str) -> Files:
        return Files(name, self._paths)

    def why_none(self) -> tuple[str, str]:
        """The file to name, and why there is no program to run."""
        files = self._student.files
        if self._too_large:
            cure = f"it is over the limit of {MAX_MEGABYTES} MB, so name the program itself"
            return self._student.shown, Phrase("unmarked.not_opened", cure)
        name = min(files, key=lambda name: (not is_code(name), not files[name].refusal))
        how = "without --with" if language_of(name) == "Python" else "with --with"
        cure = f"run it {how}" if is_code(name) else "ask for the program"
        reason = files[name].refusal or Phrase("unmarked.no_program", cure, language=self._language)
        return files[name].shown, reason
