"""Ways in which programs print their moves. Each takes (disk, source, target) triples and gives a text."""

import json
import pprint
import textwrap

ABC, LOW, ONE, ZERO = "ABC", "abc", "123", "012"


def spelled(template, moves, pegs):
    return [
        template.format(
            d=d, z=d - 1, s=pegs[s], t=pegs[t], o=pegs[(3 - s - t) % 3], i=i, k=i - 1, all=len(moves)
        )
        for i, (d, s, t) in enumerate(moves, 1)
    ]


def each(template, pegs=ABC, between="\n", above="", below="\n"):
    def style(moves):
        fields = {"n": max(move[0] for move in moves), "all": len(moves)}
        return above.format(**fields) + between.join(spelled(template, moves, pegs)) + below.format(**fields)

    style.names_disks = "{d" in template or "{z" in template
    return style


def boards(moves):
    """The start and the board after each move, whether or not the moves are legal."""
    board = [list(range(max(move[0] for move in moves), 0, -1)), [], []]
    found = [[list(stack) for stack in board]]
    for _, source, target in moves:
        board[target] += [board[source].pop()] if board[source] else []
        found.append([list(stack) for stack in board])
    return found


def with_board(template, show, pegs=ABC):
    def style(moves):
        start, *rest = boards(moves)
        lines = spelled(template, moves, pegs)
        return (
            show(start).lstrip() + "\n" + "".join(f"{a}{show(b)}\n" for a, b in zip(lines, rest, strict=True))
        )

    style.names_disks = "{d" in template
    return style


def traced(call, template, pegs=ABC):
    def style(moves):
        n, lines = max(move[0] for move in moves), []
        for (d, s, t), line in zip(moves, spelled(template, moves, pegs), strict=True):
            lines += ["  " * (n - d) + spelled(call, [(d, s, t)], pegs)[0], "  " * (n - d + 1) + line]
        return "\n".join(lines)

    style.names_disks = "{d" in template
    return style


def two_wordings(base, other, pegs=ABC):
    def style(moves):
        ways = zip(moves, spelled(base, moves, pegs), spelled(other, moves, pegs), strict=True)
        return "\n".join(one if move[0] == 1 else two for move, one, two in ways)

    style.names_disks = "{d}" in other
    return style


def data(make, names_disks=True):
    make.names_disks = names_disks
    return make


def named(board, between=", ", show=str):
    return between.join(f"{peg}: {show(stack)}" for peg, stack in zip(ABC, board, strict=True))


def spaced(stack):
    return " ".join(map(str, stack))


def drawn(board):
    rows = range(sum(map(len, board)) - 1, -1, -1)
    cells = ([("=" * stack[row] if row < len(stack) else "|").center(7) for stack in board] for row in rows)
    return "\n" + "\n".join(map("".join, cells)) + "\n   A      B      C"


def upright(board):
    rows = range(sum(map(len, board)) - 1, -1, -1)
    return "\n" + "\n".join(" ".join(str(s[row]) if row < len(s) else "|" for s in board) for row in rows)


ONE_A_LINE = {
    "plain": each("Move disk {d} from {s} to {t}"),
    "source and destination": each("Move disk {d} from source {s} to destination {t}"),
    "an article": each("Move a disk from {s} to {t}."),
    "an article, small pegs": each("move a disk from {s} to {t}", LOW),
    "first person": each("I move disk {d} from {s} to {t}"),
    "a count of one": each("Move 1 disk from {s} to {t}"),
    "disk last": each("From {s} to {t}: disk {d}"),
    "disk between": each("{s} --{d}--> {t}"),
    "disk between numbers": each("{s} -({d})-> {t}", ONE),
    "target first": each("Disk {d} goes to {t} from {s}"),
    "target first, numbers": each("Put disk {d} onto peg {t} from peg {s}", ONE),
    "arrow back": each("{t} <- {s}"),
    "long arrow": each("{s}-->{t}"),
    "fat arrow": each("{s} => {t}", ZERO),
    "real arrow": each("{i}. {s} → {t}"),
    "dash": each("{s}-{t}", ONE),
    "glued": each("{s}{t}"),
    "glued small": each("{s}{t}", LOW),
    "glued digits": each("{s}{t}", ONE),
    "disk and arrow": each("{d}: {s} -> {t}"),
    "step and arrow": each("{i}: {s} -> {t}", ONE),
    "step from 0": each("[{k}] disk {z}: {s} -> {t}", ZERO),
    "step of all": each("Step {i}/{all}: disk {d}, {s} to {t}"),
    "move number": each("Move {i}: {s} to {t}", ONE),
    "move and disk": each("Move {d} from {s} to {t}", ONE),
    "hash signs": each("Move #{i:03}: Disk #{d} from Tower #{s} to Tower #{t}", ONE),
    "triples": each("{d} {s} {t}", ONE),
    "triples, disk last": each("{s} {t} {d}", ONE),
    "quadruples": each("{i} {d} {s} {t}", ZERO),
    "left to right": each("Move disk {d} from the {s} peg to the {t} peg", ["left", "middle", "right"]),
    "source to dest": each("Move disk {d} from {s} to {t}", ["Source", "Auxiliary", "Destination"]),
    "src to dst": each("{s} -> {t}", ["src", "tmp", "dst"]),
    "start to end": each("{s} {t}", ["start", "spare", "end"]),
    "initials": each("{s} to {t}", "SAD"),
    "LMR": each("disk {d}: {s}>{t}", "LMR"),
    "XYZ": each("{s}-->{t}", "xyz"),
    "PQR": each("Move {d} from {s} to {t}", "PQR"),
    "peg1": each("disk{d} {s} {t}", ["peg1", "peg2", "peg3"]),
    "T1": each("D{d}: {s} -> {t}", ["T1", "T2", "T3"]),
    "camel": each("moveDisk({d}, {s}, {t})", ["TowerA", "TowerB", "TowerC"]),
    "quoted": each("('Move disk', {d}, 'from', '{s}', 'to', '{t}')"),
    "Prolog": each("move({s},{t}).", ["left", "center", "right"]),
    "key and value": each("disk={d} to={t} from={s}", ZERO),
    "dataclass": each("Move(disk={d}, source={s}, target={t})", ZERO),
    "JSON lines": each('{{"step": {i}, "src": "{s}", "dst": "{t}"}}'),
    "log": each("2025-03-01 10:15:07,{i:03} INFO hanoi: moved disk {d} from {s} to {t}"),
    "timed": each("[0.00{i:02}s] {s} -> {t} (disk {d})"),
    "using": each("Move disk {d} from {s} to {t} using {o}"),
    "coloured": each("\x1b[1;32mMove\x1b[0m disk \x1b[33m{d}\x1b[0m from {s} to {t}"),
    "bold list": each("{i}. Move **disk {d}** from **{s}** to **{t}**", above="## Solution\n\n"),
    "lazy list": each("1. Move from {s} to {t}"),
    "bullets": each("- `{s}` → `{t}`", above="Here are the moves:\n", below="\n\nThat takes {all} moves."),
    "LaTeX": each(r"\item ${s} \rightarrow {t}$"),
    "German": each("Bewege Scheibe {d} von {s} nach {t}", below="\nAnzahl Züge: {all}"),
    "German, target first": each("Lege auf Stab {t} die Scheibe {d} von Stab {s}", ONE),
    "Spanish": each("Mover disco {d} de {s} a {t}", above="Ingrese el número de discos: {n}\n"),
    "Spanish, small": each("mover disco {d} de la torre {s} a la torre {t}", LOW),
    "Spanish, numbers": each("Mueve el disco {d} de {s} a {t}", ONE),
    "Portuguese": each("Mova o disco {d} de {s} para {t}"),
    "Italian": each("Sposta il disco {d} da {s} a {t}"),
    "French": each("Déplacer le disque {d} de {s} à {t}"),
    "French, no accents": each("deplacer un disque de {s} a {t}", LOW),
    "Dutch": each("Verplaats schijf {d} van {s} naar {t}"),
    "Polish": each("Przenieś krążek {d} z {s} na {t}"),
    "Finnish": each("Siirrä kiekko {d} tangosta {s} tankoon {t}"),
    "Turkish": each("Disk {d} {s}'dan {t}'ye taşındı"),
    "Russian": each("Переместить диск {d} с {s} на {t}"),
    "Russian, numbers": each("Перенести диск {d} со стержня {s} на стержень {t}", ONE),
    "Russian letters": each("Диск {d}: с {s} на {t}", "АВС"),
    "Arabic": each("انقل القرص {d} من {s} إلى {t}"),
    "Hindi": each("डिस्क {d} को {s} से {t} पर ले जाएं"),
    "Japanese": each("円盤{d}を{s}から{t}へ移動"),
    "Japanese, target first": each("{t}へ{s}から{d}番の円盤を移す", ONE),
    "Korean": each("{d}번 원반을 {s}에서 {t}로 이동"),
    "Chinese steps": each("第{i}步：把第{d}个盘子从{s}柱移到{t}柱", below="\n共{all}步"),
    "Chinese stems": each("把{d}号盘从{s}移到{t}", "甲乙丙"),
    "Chinese sides": each("{s}→{t}", "左中右"),
    "Chinese numbers": each("盘{d}：{s}号柱 -> {t}号柱", ONE),
    "full width": each("{s}－＞{t}", "ＡＢＣ"),
    "CSV": each("{i},{d},{s},{t}", ONE, above="step,disk,from,to\n"),
    "CSV, target first": each("{t},{s}", ONE, above="to,from\n"),
    "CSV with more": each("{i},{s},{t},{d},0.00{i}", above="move,source,target,disk,time\n"),
    "tabs": each("{d}\t{s}\t{t}", ZERO, above="Disk\tSource\tDestination\n"),
    "data frame": each("{k}     {d}    {s}  {t}", ONE, above="   disk from to\n"),
    "Markdown table": each(
        "| {i} | {d} | {s} | {t} |", above="| # | Disk | From | To |\n|--:|---|---|---|\n"
    ),
    "boxed table": each("│ {i:2} │ {s} → {t} │", above="┌────┬───────┐\n", below="\n└────┴───────┘"),
    "count above": each("{s} {t}", ONE, above="{all}\n"),
    "count below": each("{s} {t}", ONE, below="\n{all}\n"),
    "disks and count above": each("{s} {t}", ONE, above="n = {n}\n{all}\n"),
    "timing below": each("{s} -> {t}", below="\nTotal moves: {all}\nElapsed: 0.000123 s\n\nreal\t0m0.021s\n"),
    "title with pegs": each("{s} -> {t}", above="Moving {n} disks from A to C using B\n"),
    "title like a move": each("Move disk {d} from {s} to {t}", above="Move {n} disks from A to C\n"),
    "summary with pegs": each("{s} -> {t}", below="\nAll disks were moved from A to C in {all} moves.\n"),
    "piped prompt": each("Move disk {d} from {s} to {t}", above="Enter the number of disks: "),
    "piped prompt, pairs": each("{s} {t}", ONE, above="How many? "),
    "shell session": each(
        "{s} --> {t}",
        above="C:\\Users\\x\\lab 3> python hanoi.py {n}\n",
        below="\n\nProcess finished with exit code 0",
    ),
    "code first": each(
        "Move disk {d} from {s} to {t}",
        above="```python\ndef hanoi(n, a, b, c):\n    if n == 0:\n        return\n    hanoi(n - 1, a, c, b)\n"
        '    print("Move disk", n, "from", a, "to", c)\n    hanoi(n - 1, b, a, c)\n```\n\nOutput:\n\n```\n',
        below="\n```\n",
    ),
}

OTHERWISE = {
    "commas": each("{s}->{t}", between=","),
    "commas and spaces": each("{s} {t}", ONE, between=", "),
    "semicolons": each("{d},{s},{t}", ZERO, between=";"),
    "spaces": each("{s}->{t}", between=" ", above="Moves: "),
    "wide arrows": each("{s} -> {t}", between=" "),
    "glued on a line": each("{s}{t}", between=" "),
    "bare numbers": each("{s} {t}", ONE, between=" "),
    "bare numbers after a count": each("{s} {t}", ONE, between=" ", above="{all} "),
    "bare letters": each("{s} {t}", between=" "),
    "bare triples": each("{d} {s} {t}", between=" "),
    "sentences": each("Move disk {d} from {s} to {t}.", between=" "),
    "no breaks": each("Move disk {d} from rod {s} to rod {t}", between=" "),
    "numbered on a line": each("{i}. {s} to {t}", between=" "),
    "Chinese on a line": each("从{s}到{t}", between="，"),
    "Lisp": each("({s} {t})", LOW, between=" ", above="(", below=")"),
    "Haskell": each('("{s}","{t}")', LOW, between=",", above="[", below="]"),
    "strings": each("'Move disk {d} from {s} to {t}'", between=", ", above="[", below="]"),
    "glued strings": each('"{s}{t}"', between=", ", above="[", below="]"),
    "wrapped": data(lambda moves: textwrap.fill(str([move[1:] for move in moves]), 30), False),
    "pprint": data(lambda moves: pprint.pformat(moves, width=20)),
    "indented JSON": data(lambda moves: json.dumps({"moves": moves}, indent=2)),
    "JSON objects": data(
        lambda moves: json.dumps([{"to": ABC[t], "from": ABC[s], "disk": d} for d, s, t in moves], indent=1)
    ),
    "JSON with a count": data(
        lambda moves: json.dumps(
            {"count": len(moves), "moves": [{"from": s + 1, "to": t + 1} for _, s, t in moves]}
        ),
        False,
    ),
    "dictionary": data(
        lambda moves: str({i: (ABC[s], ABC[t]) for i, (_, s, t) in enumerate(moves, 1)}), False
    ),
    "YAML": each("- disk: {d}\n  from: {s}\n  to: {t}", above="moves:\n"),
    "XML": each(
        "  <move>\n    <from>{s}</from>\n    <to>{t}</to>\n  </move>", above="<moves>\n", below="\n</moves>"
    ),
    "prompts alone": each("From peg? {s}\nTo peg? {t}", ONE),
    "echo": each("Your move: {s} {t}\nMoved disk {d} from {s} to {t}"),
    "headings": each("Step {i}:\nMove disk {d} from {s} to {t}\n----------"),
    "two wordings": two_wordings("Move disk 1 from rod {s} to rod {t}", "Moving disk {d} from {s} to {t}"),
    "two wordings, one bare": two_wordings("{s} -> {t}", "move {d} from {s} to {t}"),
    "two wordings, numbered": two_wordings(
        "{i}. Move the smallest disk from {s} to {t}", "{i}. Move disk {d} from {s} to {t}"
    ),
    "remarks": two_wordings(
        "Move disk {d} from {s} to {t}", "Move disk {d} from {s} to {t} (now {s} is free)"
    ),
    "calls": traced("hanoi({d}, {s}, {t}, {o})", "Move disk {d} from {s} to {t}"),
    "calls, numbers": traced("hanoi(n={d}, from={s}, to={t})", "{s} -> {t}", ONE),
    "towers": traced("Moving {d} disks from {s} to {t}", "Move disk {d} from {s} to {t}"),
    "plateau below": with_board("{s} -> {t}", lambda board: f"\n{board}"),
    "plateau beside": with_board("Move disk {d} from {s} to {t}", lambda board: f"   {named(board)}"),
    "tuples and plateaus": with_board("({s}, {t})", lambda board: f" {board}", ZERO),
    "lists and plateaus": with_board("[{d}, {s}, {t}] ->", lambda board: f" {board}", ZERO),
    "stacks below": with_board("Move {d} from {s} to {t}", lambda board: "\n" + named(board, "\n")),
    "bare stacks below": with_board("{s} to {t}", lambda board: "\n" + named(board, "\n", spaced)),
    "picture below": with_board("Move {i}: {s} -> {t}", drawn),
    "digits below": with_board("from {s} to {t}", upright, ONE),
}

MOVES = ONE_A_LINE | OTHERWISE


def states(show, between="\n", first=0):
    return lambda moves: between.join(show(board, i) for i, board in list(enumerate(boards(moves)))[first:])


STATES = {
    "plateaus": states(lambda board, _: str(board)),
    "without the start": states(lambda board, _: str(board), first=1),
    "each twice": states(lambda board, _: f"{board}\n{board}"),
    "numbered": states(lambda board, i: f"Step {i}: {board}"),
    "top first": states(lambda board, _: " ".join(str(stack[::-1]) for stack in board)),
    "from 0": states(lambda board, _: str([[disk - 1 for disk in stack] for stack in board])),
    "tuples": states(lambda board, _: str(tuple(map(tuple, board)))),
    "dictionaries": states(lambda board, _: str(dict(zip(ABC, board, strict=True)))),
    "names": states(lambda board, _: f"source={board[0]} target={board[2]} spare={board[1]}"),
    "a peg a line": states(lambda board, _: named(board, "\n"), "\n\n"),
    "a peg a line, ruled": states(lambda board, i: f"After move {i}\n" + named(board, "\n"), "\n-----\n"),
    "no brackets": states(lambda board, _: named(board, "\n", spaced), "\n\n"),
    "numbered pegs": states(
        lambda board, _: "\n".join(f"Peg {p}: {spaced(s)}" for p, s in enumerate(board, 1))
    ),
    "bars": states(lambda board, _: " | ".join(map(spaced, board))),
    "padded": states(lambda board, _: str([stack + [0] * (6 - len(stack)) for stack in board])),
    "deques": states(lambda board, _: " ".join(f"deque({stack})" for stack in board)),
    "table": states(lambda board, i: f"| {i} | {board[0]} | {board[1]} | {board[2]} |"),
    "one list": lambda moves: str(boards(moves)),
    "history": lambda moves: pprint.pformat(dict(enumerate(boards(moves)))),
    "indented JSON": lambda moves: json.dumps(dict(enumerate(boards(moves))), indent=2),
}
