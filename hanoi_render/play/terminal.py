"""The game as a dialogue in the terminal. It only ever adds lines, so it also suits pipes and logs."""

import re
from itertools import islice
from pathlib import Path

from rich.cells import cell_len

from hanoi_render.play.cells import shortened
from hanoi_render.play.console import Console
from hanoi_render.play.host import Host, Reply, Tone
from hanoi_render.play.text_board import Paint, TextBoard
from hanoi_render.play.typed import COMMANDS, Command, Listener, Step, Unclear, spellings
from hanoi_render.puzzle import Rule
from hanoi_render.views.names import peg_names

MOST_MOVES_LISTED = 255
LONGEST_QUOTE = 30


class Terminal:
    def __init__(self, host: Host, console: Console, paint: Paint) -> None:
        self._host, self._console, self._words = host, console, host.words
        self._paint = paint if console.has_colour else None
        self._meet_puzzle()

    def _meet_puzzle(self) -> None:
        self._puzzle = self._host.game.puzzle
        self._listener = Listener(self._puzzle)
        self._board = TextBoard(self._puzzle, self._words("board.goal"), self._paint)

    def play(self, greeting: Reply | None) -> None:
        """Until the puzzle is solved, the player quits or the input ends."""
        self._introduce()
        self._show(greeting)
        while not self._host.game.solved and (line := self._console.ask()) is not None:
            match self._listener.understand(line):
                case Command("quit"):
                    break
                case Command() as command:
                    self._obey(command)
                case Unclear(stray):
                    self._complain(line, stray)
                case steps:
                    self._move(steps)
        game = self._host.game
        if game.solved:
            self._tell(self._host.verdict())
        else:
            self._console.say(self._sentence(self._words("board.unfinished", count=len(game.moves))))

    def _introduce(self) -> None:
        say, words = self._console.say, self._words
        say(self._sentence(self._host.task()), Tone.NEWS)
        say(words("play.rule.classic"))
        if self._puzzle.rule is not Rule.CLASSIC:
            names = peg_names(self._puzzle)
            say(words(f"play.rule.{self._puzzle.rule}", way=" -> ".join((*names, names[0]))))
        say(words("play.how", example=self._example()))
        say(words("play.commands", commands=words("play.comma").join(map(self._spelled, COMMANDS))))

    def _show(self, reply: Reply | None = None) -> None:
        game, words, console = self._host.game, self._words, self._console
        console.draw([[], *self._board.lines(game.state, *console.size)])
        if game.puzzle.goal.tower_peg is None:
            stacks = zip(peg_names(game.puzzle), game.puzzle.goal.plateau, strict=True)
            console.say(words("play.goal", plateau="  ".join(f"{name} {stack}" for name, stack in stacks)))
        score = self._host.score(len(game.moves))
        if game.solved:
            console.say(self._sentence(self._host.headline()), Tone.NEWS)
        elif game.moves and not reply:
            console.say(words("play.status", move=self._host.headline(), score=score))
        else:
            console.say(self._sentence(score))
        if reply:
            self._tell(reply)

    def _move(self, steps: list[Step]) -> None:
        game, refusal = self._host.game, None
        before = len(game.moves)
        for source, target, disk in steps:
            if disk is not None and not 1 <= disk <= game.puzzle.n:
                refusal = Reply(self._words("play.no_such_disk", disk=disk), Tone.REFUSAL)
            elif source is not None:
                refusal = self._host.move(source, target, disk)
            elif disk is not None:
                refusal = self._host.move(game.state.places[disk - 1], target, disk)
            if refusal or game.solved:
                break
        if refusal and len(game.moves) == before:
            self._tell(refusal)
        else:
            self._show(refusal)

    def _obey(self, command: Command) -> None:
        host = self._host
        match command:
            case Command("undo", count) if re.fullmatch(r"(?!0)\d{0,9}", count):
                self._show_unless_refused(host.undo(int(count or 1)))
            case Command("hint", ""):
                self._tell(host.hint())
            case Command("solution", ""):
                self._list(host.solution())
            case Command("save", name):
                self._tell(host.save(_path(name)))
            case Command("resume", name):
                game, reply = host.game, host.resume(_path(name))
                if host.game.puzzle != self._puzzle:
                    self._meet_puzzle()
                    self._introduce()
                (self._tell if host.game is game else self._show)(reply)
            case _:
                self._help()

    def _show_unless_refused(self, reply: Reply) -> None:
        (self._tell if reply.tone is Tone.REFUSAL else self._show)(reply)

    def _list(self, reply: Reply) -> None:
        """The moves in columns, spelled so that they can be typed or pasted back."""
        self._tell(reply)
        if not reply.route:
            return
        names = self._listener.short_names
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
        keys = {name: f" ({key})" for key, name in self._listener.shortcuts.items()}
        for name in COMMANDS:
            say("  " + words(f"play.help.{name}", word=self._spelled(name) + keys.get(name, "")))

    def _complain(self, line: str, stray: str | None) -> None:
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
        return " ".join(self._listener.short_names[:2])

    def _spelled(self, command: str) -> str:
        return spellings(command, [self._words.lang])[0]

    def _sentence(self, text: str) -> str:
        return self._words("board.sentence", text=text)

    def _tell(self, reply: Reply) -> None:
        self._console.say(reply.text, reply.tone)


def _path(name: str) -> Path | None:
    """A file name as people type it for a shell: perhaps in quotes, perhaps from ~/."""
    name = name.strip("\"'")
    if name == "-":  # To the reader that would be standard input, which is the game's own.
        return Path.cwd() / name
    if name.startswith("~/"):
        return Path.home() / name[2:]
    return Path(name) if name else None
