"""Writes a static site: for each language a front page with the game, the lecture, slides and a worksheet.

python scripts/make_site.py FOLDER [LANGUAGE ...]
"""

import re
import shutil
import sys
from pathlib import Path

import jinja2

from hanoi_render import HanoiError, Look, Puzzle, save_lecture, save_worksheet, solve
from hanoi_render.api.playing import play
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.words import Words

HERE = Path(__file__).resolve().parent
DOCS = HERE.parent / "docs"
FILES = {
    "game": "game.html",
    "lecture": "lecture.html",
    "slides": "lecture.pptx",
    "worksheet": "worksheet.pdf",
}


def write_files(folder: Path, lang: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    look = Look(lang=lang)
    play({"n": 3}, look, page=folder / FILES["game"])
    for name in ("lecture", "slides"):
        save_lecture(Puzzle(3), folder / FILES[name], look=look, vary_disks=True)
    save_worksheet(solve(Puzzle(4)), folder / FILES["worksheet"], look=look)


def copy_gallery(folder: Path) -> list[tuple[str, str, str]]:
    """Each picture of docs/gallery.md: its description, its file, and the command that made it."""
    text = (DOCS / "gallery.md").read_text("utf-8")
    pictures = re.findall(r"!\[(.+?)\]\((pictures/.+?)\)(?:.|\n)*?^\$ (.+)", text, re.MULTILINE)
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    for _, file, _ in pictures:
        shutil.copyfile(DOCS / file, folder / file)
    return pictures


def write_front_pages(folder: Path, langs: list[str]) -> None:
    """The first language's is index.html."""
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(HERE), autoescape=True, trim_blocks=True)
    fronts = {Words(lang): f"{lang}.html" if lang != langs[0] else "index.html" for lang in langs}
    values = {"fronts": fronts, "files": FILES, "pictures": copy_gallery(folder)}
    for words, name in fronts.items():
        (folder / name).write_text(templates.get_template("site.html").render(values, words=words), "utf-8")


if __name__ == "__main__":
    site, chosen = Path(sys.argv[1]), sys.argv[2:] or list(LANGUAGES)
    try:
        write_front_pages(site, chosen)
        for each in chosen:
            write_files(site / each, each)
            print(site / each)
    except HanoiError as error:
        sys.exit(f"Error: {error}")
    print(site / "index.html")
