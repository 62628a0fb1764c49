"""The game as a dialogue in the terminal. It only ever adds lines, so it also suits pipes and logs."""

import re
from itertools import islice
from pathlib import Path

from rich.cells import cell_len

from hanoi_render.play.cells import shortened
from hanoi_render.play.console import Console
from hanoi_render.play.controller import Controller, Reply, Tone
from hanoi_render.play.line_parser import COMMANDS, Command, LineParser, TypedMove, Unclear, spellings
from hanoi_render.play.text_board import BoardColours, TextBoard
from hanoi_render.play.wording import rules_of
from hanoi_render.puzzle.names import peg_names

MOST_MOVES_LISTED = 255
LONGEST_QUOTE = 30


class Terminal:
    def __init__(self, controller: Controller, console: Console, colours: BoardColours) -> None:
        self._controller, self._console, self._words = controller, console, controller.words
        self._colours = colours if console.has_colour else None
        self._set_up_puzzle()

    def _set_up_puzzle(self) -> None:
        self._puzzle = self._controller.game.puzzle
        self._parser = LineParser(self._puzzle, self._words.lang)
        self._board = TextBoard(self._puzzle, self._words("board.goal"), self._colours)

    def play(self, first_reply: Reply | None) -> None:
        """Until the puzzle is solved, the player quits or the input ends."""
        self._introduce()
        self._show(first_reply)
        while not self._controller.game.solved and (line := self._console.ask()) is not None:
            match self._parser.parse(line):
                case Command("quit"):
                    break
                case Command() as command:
                    self._run_command(command)
                case Unclear(stray):
                    self._report_unclear(line, stray)
                case steps:
                    self._move(steps)
        game = self._controller.game
        if game.solved:
            self._tell(self._controller.verdict())
        else:
            self._console.say(self._sentence(self._words("board.unfinished", count=len(game.moves))))

    def _introduce(self) -> None:
        say, words = self._console.say, self._words
        say(self._sentence(self._controller.task()), Tone.NOTICE)
        for rule in rules_of(self._puzzle, words, "->"):
            say(rule)
        say(words("play.how", example=self._example()))
        say(words("play.commands", commands=words("play.comma").join(map(self._spelled, COMMANDS))))

    def _show(self, reply: Reply | None = None) -> None:
        game, words, console = self._controller.game, self._words, self._console
        console.draw([[], *self._board.lines(game.state, *console.size)])
        if game.puzzle.goal.tower_peg is None:
            stacks = zip(peg_names(game.puzzle), game.puzzle.goal.plateau, strict=True)
            console.say(words("play.goal", plateau="  ".join(f"{name} {stack}" for name, stack in stacks)))
        score = self._controller.score(len(game.moves))
        if game.solved:
            console.say(self._sentence(self._controller.headline()), Tone.NOTICE)
        elif game.moves and not reply:
            console.say(words("play.status", move=self._controller.headline(), score=score))
        else:
            console.say(self._sentence(score))
        if reply:
            self._tell(reply)

    def _move(self, steps: list[TypedMove]) -> None:
        game, refusal = self._controller.game, None
        before = len(game.moves)
        for source, target, disk in steps:
            if disk is not None and not 1 <= disk <= game.puzzle.n:
                refusal = Reply(self._words("play.no_such_disk", disk=disk), Tone.REFUSAL)
            elif source is not None:
                refusal = self._controller.move(source, target, disk)
            elif disk is not None:
                refusal = self._controller.move(game.state.places[disk - 1], target, disk)
            if refusal or game.solved:
                break
        if refusal and len(game.moves) == before:
            self._tell(refusal)
        else:
            self._show(refusal)

    def _run_command(self, command: Command) -> None:
        controller = self._controller
        match command:
            case Command("undo", count) if re.fullmatch(r"(?!0)\d{0,9}", count):
                self._show_unless_refused(controller.undo(int(count or 1)))
            case Command("hint", ""):
                self._tell(controller.hint())
            case Command("solution", ""):
                self._list(controller.solution())
            case Command("save", name):
                self._tell(controller.save(_path(name)))
            case Command("resume", name):
                game, reply = controller.game, controller.resume(_path(name))
                if controller.game.puzzle != self._puzzle:
                    self._set_up_puzzle()
                    self._introduce()
                (self._tell if controller.game is game else self._show)(reply)
            case _:
                self._help()

    def _show_unless_refused(self, reply: Reply) -> None:
        (self._tell if reply.tone is Tone.REFUSAL else self._show)(reply)

    def _list(self, reply: Reply) -> None:
        """The moves in columns, spelled so that they can be typed or pasted back."""
        self._tell(reply)
        if not reply.route:
            return
        names = self._parser.short_names
        listed = islice(reply.route.moves(), MOST_MOVES_LISTED)
        moves = [f"{names[move.source]}->{names[move.target]}" for move in listed]
        width = max(map(cell_len, moves)) + 2
        across = max(1, min(10, self._console.size[0] // width))
        for first in range(0, len(moves), across):
            row = moves[first : first + across]
            self._console.say("".join(move + " " * (width - cell_len(move)) for move in row))
        if more := reply.route.count - len(moves):
            self._console.say(self._words("play.solution.more", count=more))

    def _help(self) -> None:
        say, words = self._console.say, self._words
        say(words("play.help.moves", example=self._example()))
        keys = {name: f" ({key})" for key, name in self._parser.shortcuts.items()}
        for name in COMMANDS:
            say("  " + words(f"play.help.{name}", word=self._spelled(name) + keys.get(name, "")))

    def _report_unclear(self, line: str, stray: str | None) -> None:
        words = self._words
        if stray:
            pegs = words("play.comma").join(peg_names(self._puzzle))
            text = words("play.no_such_peg", stray=shortened(stray, LONGEST_QUOTE), pegs=pegs)
        else:
            quote = shortened(line.strip(), LONGEST_QUOTE)
            text = words("play.unclear", line=quote, example=self._example(), help=self._spelled("help"))
        self._console.say(text, Tone.REFUSAL)

    def _example(self) -> str:
        """A move that every rule allows."""
        return " ".join(self._parser.short_names[:2])

    def _spelled(self, command: str) -> str:
        return spellings(command, [self._words.lang])[0]

    def _sentence(self, text: str) -> str:
        return self._words("board.sentence", text=text)

    def _tell(self, reply: Reply) -> None:
        self._console.say(reply.text, reply.tone)


def _path(name: str) -> Path | None:
    """A file name as people type it for a shell: perhaps in quotes, perhaps from ~/."""
    name = name.strip("\"'")
    if name == "-":  # read_moves would take it for standard input, which the game is using.
        return Path.cwd() / name
    if name.startswith("~/"):
        return Path.home() / name[2:]
    return Path(name) if name else None
