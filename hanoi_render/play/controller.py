"""Carries out what the player asks for, and answers in words. The terminal and the window share it."""

from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_render.locales.words import Words
from hanoi_render.play import saves
from hanoi_render.play.game import Game
from hanoi_render.play.routes import Route
from hanoi_render.play.wording import task_of
from hanoi_render.puzzle import Fault, Move
from hanoi_render.puzzle.names import peg_names
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.sources.movelists import read_moves
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import protect


class Tone(Enum):
    PLAIN = auto()
    NOTICE = auto()
    REFUSAL = auto()


class Reply(NamedTuple):
    text: str
    tone: Tone = Tone.NOTICE
    fault: Fault | None = None
    route: Route | None = None
    """The moves that a hint or a solution refers to."""


class Controller:
    def __init__(self, game: Game, words: Words, file: Path | None = None) -> None:
        self.game, self.words = game, words
        self._file, self._saved = file, game.run
        """Where a save without a name goes, while it still holds what was saved there."""

    @classmethod
    def resuming(cls, path: Path, words: Words, **given: Any) -> tuple["Controller", Reply]:
        """A controller for the game that a move list holds, up to its first illegal move."""
        protect(path)
        run = read_moves(path, **given).run
        controller = cls(Game.after(run), words, path if saves.holds(path, run) else None)
        if run.fault:
            why = why_refused(run.fault, run.puzzle, words)
            return controller, controller._refuse("resumed_before_fault", number=run.count + 1, why=why)
        return controller, controller._say("resumed", path=path, count=run.count)

    def task(self) -> str:
        return task_of(self.game.puzzle, self.words)

    def describe(self, move: Move, key: str = "board.move") -> str:
        names = peg_names(self.game.puzzle)
        return self.words(key, disk=move.disk, source=names[move.source], target=names[move.target])

    def headline(self) -> str:
        game = self.game
        if game.solved:
            return self.words("board.solved", count=len(game.moves))
        return self.describe(game.moves[-1]) if game.moves else self.task()

    def score(self, count: int) -> str:
        """That many moves, against the fewest that are known to do."""
        if not (best := self.game.best):
            return self.words("play.score.alone", count=count)
        return self.words(f"play.score.{_kind(best)}", count=count, par=best.count)

    def verdict(self) -> Reply:
        """How good a solved game was."""
        if not (best := self.game.best):
            return self._say("verdict.unknown")
        extra = len(self.game.moves) - best.count
        how = "equal" if extra == 0 else "over" if extra > 0 else "under"
        return self._say(f"verdict.{_kind(best)}.{how}", count=abs(extra))

    def move(self, source: int, target: int, disk: int | None = None) -> Reply | None:
        """Makes the move, or says why not."""
        if fault := self.game.move(source, target, disk):
            return Reply(why_refused(fault, self.game.puzzle, self.words), Tone.REFUSAL, fault)
        return None

    def undo(self, count: int = 1) -> Reply:
        undone = self.game.undo(count)
        return self._say("undone", count=undone) if undone else self._refuse("nothing_to_undo")

    def hint(self) -> Reply:
        if not (route := self._route()):
            return self._no_route()
        move = self.describe(next(route.moves()), "play.hint.move")
        return self._say(f"hint.{_kind(route)}", move=move, count=route.count)._replace(route=route)

    def solution(self) -> Reply:
        if not (route := self._route()):
            return self._no_route()
        return self._say(f"solution.{_kind(route)}", count=route.count)._replace(route=route)

    def _route(self) -> Route | None:
        return None if self.game.solved else self.game.route()

    def _no_route(self) -> Reply:
        if self.game.solved:
            return self._say("already_solved")
        if steps := self.game.steps_back_to_route():
            return self._refuse("no_route_here", count=steps)
        return self._refuse("no_route")

    def save(self, path: Path | None = None) -> Reply:
        path = path or (self._file if self._file and not self._changed(self._file) else saves.free_name())
        if path.is_file() and not saves.may_replace(path):
            return self._refuse("name_taken", path=path)
        try:
            saves.write(self.game.run, path)
        except HanoiError:
            return self._refuse("not_saved", path=path)
        self._file, self._saved = path, self.game.run
        return self._say("saved", path=path)

    def _changed(self, file: Path) -> bool:
        return file.exists() and not saves.holds(file, self._saved)

    def resume(self, path: Path | None = None) -> Reply:
        """Swaps the game for a saved one. If that fails, the present game goes on."""
        if not (path := path or self._file or saves.latest()):
            return self._refuse("nothing_to_resume")
        try:
            other, reply = self.resuming(path, self.words)
        except HanoiError as error:
            return Reply(str(error), Tone.REFUSAL)
        self.game, self._file, self._saved = other.game, other._file, other._saved
        return reply

    def _say(self, key: str, **fields: object) -> Reply:
        return Reply(self.words(f"play.{key}", **fields))

    def _refuse(self, key: str, **fields: object) -> Reply:
        return self._say(key, **fields)._replace(tone=Tone.REFUSAL)


def _kind(route: Route) -> str:
    return "proved" if route.proved else "best"
