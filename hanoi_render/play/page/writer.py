"""Puts the game's tables, pieces and words into one page."""

from pathlib import Path
from typing import Any

from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.timeline import About, Canvas, Event
from hanoi_render.export.page.document import as_json, assembled, json_object
from hanoi_render.export.page.fonts import PageFonts
from hanoi_render.export.page.notes import recipes
from hanoi_render.export.page.stills import Stills
from hanoi_render.locales.words import Words
from hanoi_render.play.page import pieces, tables
from hanoi_render.play.wording import rules_of, task_of
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.puzzle.names import peg_initials, peg_names
from hanoi_render.sources.movelists.write import written
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import replacing

_NAMES = "game.html", "game.css", "game.js", "board.js", "charts.js", "hand.js", "controls.js"
_SOURCES = [Path(__file__).with_name(name) for name in _NAMES]
_LINES = (
    "board.move board.solved board.sentence play.undone play.nothing_to_undo play.score.proved "
    "play.verdict.proved.equal play.verdict.proved.over play.hint.move play.hint.proved play.solution.proved "
    "play.window.drop play.window.your_turn play.button.stop play.score.alone"
)
"""What the script says, beside the lines under [play.page]."""
_LABELS = "play.button.undo", "play.button.hint", "play.button.save", "player.sound", "player.unable"
_COUNTS = range(200)
"""The counts whose plural forms are listed. A larger one has the form of 100 plus its last two digits."""


def write(run: Run, pen: Pen, path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise HanoiError(f"A browser would not open {path} as a page: end the name in .html.")
    with replacing() as draft:
        draft(path).write_bytes(document(run, pen).encode())


def document(run: Run, pen: Pen, mute: bool = False, tells_fewest: bool = True) -> str:
    """The page of a game that has made this run's moves. Without `tells_fewest`, only its end does."""
    puzzle, words, theme = run.puzzle, pen.words, pen.theme
    offered, stills, fonts = tables.choices(puzzle), Stills(), PageFonts()
    own = [f"play.{name}" for name in words.language.lines("play") if name.startswith("page.")]
    lines = {key: _forms(words, key) for key in (*_LINES.split(), *own)}
    landings = [Event("landing", disk) for disk in range(1, offered[-1].n + 1)]
    data = {
        **tables.rules(offered[-1], words),
        "puzzles": [_puzzle(each, pen, stills) for each in offered],
        "opening": {"n": puzzle.n, "moves": [move[1:] for move in run.moves()]},
        "tellsFewest": tells_fewest,
        "betweenSentences": words.language.between_sentences,
        "names": peg_names(puzzle),
        "initials": peg_initials(puzzle),
        "lines": lines,
        "recipes": recipes([] if mute else [*landings, Event("refusal"), Event("finish")]),
    }
    labels = {key.rpartition(".")[2]: words.template(key) for key in (*_LABELS, *own)}
    labels["rules"] = words.language.between_sentences.join(rules_of(puzzle, words, "→"))
    labels["keys"] = words("play.page.keys", last=puzzle.pegs % 10)
    said = (form for forms, _ in lines.values() for form in forms)
    tasks = (each["task"] for each in data["puzzles"])
    fonts.set_by_browser(
        [*said, *tasks, *labels.values(), *data["refusals"], *data["names"]], pen.face("sans")
    )
    about = About(words("board.name"), task_of(puzzle, words), words.lang)
    canvas = Canvas((0, 0), theme.background, theme.text)
    colours = {"accent": theme.accent, "wrong": theme.error, "muted": theme.muted}
    packed = json_object(**{name: as_json(each) for name, each in data.items()}, tables=stills.tables(fonts))
    return assembled(_SOURCES, about, canvas, packed, fonts, labels, colours)


def _puzzle(puzzle: Puzzle, pen: Pen, stills: Stills) -> dict[str, Any]:
    """What game.js calls a Puzzle."""
    words, goal = pen.words, puzzle.goal
    distances, fewest = tables.distances_to_goal(puzzle)
    note = "board.goal_disks" if goal.tower_peg is None else "board.goal"
    return {
        "n": puzzle.n,
        "start": puzzle.start.pegs,
        "task": task_of(puzzle, words),
        "goals": [words(note, disks=", ".join(map(str, stack))) if stack else "" for stack in goal.pegs],
        "distances": distances,
        "file": "".join(written(Run.from_moves(puzzle, []), "json", words)),
        "boards": [pieces.board(stills, pen, puzzle, *shape) for shape in pieces.BOARDS],
        "ruler": pieces.ruler(stills, pen, puzzle, fewest),
        "map": pieces.chart(stills, pen, puzzle),
    }


def _forms(words: Words, key: str) -> tuple[list[str], list[int]]:
    """A line's plural forms, and which of them each count takes."""
    taken = [words.template(key, {"count": count}) for count in _COUNTS]
    forms = list(dict.fromkeys(taken))
    return forms, list(map(forms.index, taken)) if forms[1:] else []
