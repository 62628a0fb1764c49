"""Layouts like those of published programs, in many languages. All are model-made."""

import json

from tests.sources.movelists.styles import (
    ABC,
    LOW,
    ONE,
    ZERO,
    boards,
    data,
    each,
    named,
    spaced,
    states,
    traced,
    two_wordings,
    with_board,
)

ASKS = "Enter the number of disks : "


def picture(disk, pole="|", base="-", labels=""):
    def show(board, _=None):
        n = sum(map(len, board))
        rows = (
            " ".join((disk(stack[row]) if row < len(stack) else pole).center(2 * n + 3) for stack in board)
            for row in range(n, -1, -1)
        )
        below = [base * (6 * n + 11), " ".join(label.center(2 * n + 3) for label in labels)]
        return "\n" + "\n".join([*rows, *filter(str.strip, below)])

    return show


PRINTED = {
    "C, sequence": each(
        "\n Move disk {d} from peg {s} to peg {t}",
        between="",
        above=ASKS + "The sequence of moves involved in the Tower of Hanoi are :\n",
    ),
    "C, no line ends": each("Move disk {d} from {s} to {t}", between="", above=ASKS),
    "C, arrows run together": each("{s}->{t}", between=""),
    "C, digits run together": each("{s}->{t}", ONE, between=""),
    "C, number first": each("Move {d} disk from {s} to {t}"),
    "C, ordinal": each("Move the {d}th disk from {s} to {t}"),
    "C, tabs": each(
        "{s} --> {t}", between="\t", above="Enter no. of disks: {n}\n", below="\nTotal no. of moves = {all}\n"
    ),
    "C++, moved": each("Disk {d} moved from {s} to {t}", below="\n{all}\n"),
    "C++, quotes": each("Move the disk {d} from '{s}' to '{t}'", "SAD"),
    "C++, pause": each("{s} to {t}", below="\nPress any key to continue . . ."),
    "Code::Blocks": each(
        "{d} : {s} -> {t}",
        below="\n\nProcess returned 0 (0x0)   execution time : 1.532 s\nPress any key to continue.\n",
    ),
    "Java, NetBeans": each(
        "Disk {d} from {s} to {t}", above="run:\n", below="\nBUILD SUCCESSFUL (total time: 0 seconds)\n"
    ),
    "Java, brackets": each("{d}[{s} -> {t}]", ["10", "11", "12"]),
    "Java, pole": each("Move disk from pole {s} to pole {t}", ONE),
    "Java, top": two_wordings(
        "Move top disk from tower {s} to tower {t}", "Move disk {d} from tower {s} to tower {t}"
    ),
    "Java, take": each("Take disk {d} from rod {s} to rod {t}", above="How many disks? {n}\n"),
    "Java, transfer": each("transfer disk {d} from {s} to {t}", "SHD"),
    "Python, tuple": each("('moving disk from', '{s}', 'to', '{t}')"),
    "Python, spaces": each("Move disk  {d}  from source  {s}  to destination  {t}"),
    "Python, names": each("moving {d} from {s} to {t}", ["source", "helper", "target"]),
    "Python, f-string": each(
        "Step {i}: Move disk {d} from Tower {s} to Tower {t}.",
        above="=== Tower of Hanoi ({n} disks) ===\n",
        below="\n\nSolved in {all} moves (minimum: {all})\n",
    ),
    "Python, prompt": each("{s} -> {t}", above=">>> hanoi({n}, 'A', 'B', 'C')\n", below="\n>>> "),
    "Python, None": each("Move {d} from {s} to {t}", below="\nNone\n"),
    "Go": each("[{s} {t}]", ONE, between=" ", above="[", below="]\n"),
    "Go, structs": each("{{{d} {s} {t}}}", between=" ", above="[", below="]\n"),
    "Rust": each(
        "Move {{ disk: {d}, from: {s}, to: {t} }}",
        ["Left", "Middle", "Right"],
        between=", ",
        above="[",
        below="]",
    ),
    "Rust, cargo": each(
        "Move disk from pole {s} to pole {t}",
        ONE,
        above="   Compiling hanoi v0.1.0 (/home/x/hanoi)\n    Finished dev [unoptimized + debuginfo] target(s) in 0.52s\n     Running `target/debug/hanoi`\n",
    ),
    "JavaScript": each("  [ '{s}', '{t}' ]", between=",\n", above="[\n", below="\n]\n"),
    "JavaScript, objects": each(
        "  {{ disc: {d}, from: '{s}', to: '{t}' }}",
        ["Src", "Aux", "Dst"],
        between=",\n",
        above="[\n",
        below="\n]\n",
    ),
    "Ruby": each("[:{s}, :{t}]", LOW, between=", ", above="=> [", below="]"),
    "R": each('[1] "Move disk {d} from {s} to {t}"'),
    "R, arrows": each('[1] "{s} -> {t}"'),
    "MATLAB": each("     {d}     {s}     {t}", ONE, above="ans =\n\n"),
    "NumPy": each("[{s} {t}]", ZERO, between="\n ", above="[", below="]"),
    "Fortran": each(" Move disk           {d}  from pole           {s}  to pole           {t}", ONE),
    "COBOL": each("MOVE DISK {d:02} FROM {s} TO {t}", ONE, above="TOWERS OF HANOI PUZZLE WITH {n} DISKS.\n"),
    "Prolog, top": each(
        "Move top disk from {s} to {t}",
        ["left", "center", "right"],
        above="?- move({n},left,right,center).\n",
        below="\ntrue .\n",
    ),
    "Prolog, list": each("{s} to {t}", LOW, between=", ", above="Moves = [", below="]."),
    "Prolog, dashes": each("{s}-{t}", LOW, between=",", above="L = [", below="] ;\nfalse."),
    "Scheme": each("({s} . {t})", ONE, between=" ", above="'(", below=")"),
    "Lisp": each("(MOVE DISK {d} FROM {s} TO {t}) ", below="\nNIL\n"),
    "Clojure": each("{{:from :{s}, :to :{t}}}", LOW, between=" ", above="(", below=")"),
    "OCaml": each("({s}, {t})", ONE, between="; ", above="- : (int * int) list = [", below="]"),
    "Scala": each("({s},{t})", between=", ", above="List(", below=")"),
    "Erlang": each("{{{s},{t}}}", LOW, between=",", above="[", below="]"),
    "PHP": each("Move disk {d} from {s} to {t}<br>", between=""),
    "Bash": each("move {s} => {t}", above="$ ./hanoi.sh {n}\n"),
    "assembly": each(
        "Move disk: {d} from peg: {s} to peg: {t}", ONE, below="\n\n-- program is finished running --\n"
    ),
    "judge, both counts": each("{s} {t}", ONE, above="{n} {all}\n"),
    "judge, disk colon": each("{d}:{s}->{t}", LOW),
    "judge, disk in the arrow": each("{s}->{d}->{t}", LOW),
    "judge, No": each("No.{d} disk: {s}->{t}", LOW),
    "judge, sheet": each("Move sheet {d} from {s} to {t}"),
    "pick and put": each("Pick up disk {d} from {s}\nPut disk {d} on {t}"),
    "pop and push": each("pop {d} from {s}, push to {t}"),
    "on top": each("Take the disk on {s} and put it on {t}"),
    "numbered pegs first": each("Peg {s} -> Peg {t} (disk {d})", ONE),
    "equals": each("n={d} {s}->{t}"),
    "moves left": each("{s} -> {t}, moves so far: {i}", ONE),
    "a count line": each("Move disk {d} from {s} to {t}\nMoves: {i}"),
    "spaced out": each("{s} -> {t}", between="\n\n"),
    "French, tours": each(
        "Déplacez un disque de la tour {s} vers la tour {t}",
        ONE,
        above="Nombre de disques : {n}\n",
        below="\nNombre de déplacements : {all}\n",
    ),
    "French, names": each("disque {d} : {s} -> {t}", ["départ", "intermédiaire", "arrivée"]),
    "Spanish, names": each("Mover disco {d} desde {s} hasta {t}", ["Origen", "Auxiliar", "Destino"]),
    "Spanish, del": each("Pasar el disco {d} del poste {s} al poste {t}", ONE),
    "Portuguese, pino": each(
        "Mover disco {d} do pino {s} para o pino {t}", above="Digite o número de discos: "
    ),
    "German, oberste": each("Lege die oberste Scheibe von Turm {s} auf Turm {t}.", LOW),
    "Indonesian": each(
        "Pindahkan cakram {d} dari tiang {s} ke tiang {t}", above="Masukkan jumlah cakram: {n}\n"
    ),
    "Vietnamese": each("Chuyển đĩa {d} từ cột {s} sang cột {t}"),
    "Czech": each("Přesuň kotouč {d} z {s} na {t}", ONE),
    "Hungarian": each("{d}. korong: {s} -> {t}"),
    "Russian, arrows": each("Ход {i}: диск {d}, {s} -> {t}", ONE, below="\nВсего ходов: {all}"),
    "Chinese, prompt": each("{s}-->{t}", above="请输入汉诺塔的层数：", below="\n一共移动了{all}次\n"),
    "Chinese, times": each("第{i}次移动：{d}号圆盘 {s}--->{t}", above="请输入盘子数：{n}\n"),
    "Chinese, ordinal": each("第{d}个盘从 {s}->{t}"),
    "Chinese, numbered": each("将编号为{d}的盘子从{s}柱子移动到{t}柱子"),
    "Japanese, pole": each("{d}番の円盤を {s} から {t} に移す", above="円盤の枚数: {n}\n"),
    "Korean, arrows": each("원반 {d}: {s} → {t}", below="\n총 이동 횟수: {all}"),
    "emoji": each("🔵 Disk {d}: {s} ➡️ {t}", below="\n✅ Done!"),
    "trace, entering": traced(
        "Entering solve: n={d}, src={s}, dst={t}, aux={o}", "Move disk {d} from {s} to {t}"
    ),
    "trace, own name": traced("move({d}, '{s}', '{t}', '{o}')", "{s} -> {t}"),
    "trace, n": traced("n = {d}", "{s} -> {t}"),
    "table, dashes": each("{i:<6}{d:<6}{s:<6}{t}", ONE, above="Step  Disk  From  To\n----  ----  ----  --\n"),
    "table, long titles": each(
        "{i:<9}{s:<11}{t:<9}{d}", ONE, above="Move no  From peg   To peg   Disk size\n"
    ),
    "table, ruled": each(
        "| {d} | {t} | {s} |\n+---+---+---+",
        ONE,
        above="+---+---+---+\n| Disk | To | From |\n+---+---+---+\n",
    ),
    "table, HTML": each(
        "<tr><td>{i}</td><td>{s}</td><td>{t}</td></tr>", above="<table>\n", below="\n</table>"
    ),
    "board, rods": with_board(
        "\nMove disk {d} from {s} to {t}",
        lambda board: "\n" + "\n".join(f"Rod {p}: {s}" for p, s in zip(ABC, board, strict=True)),
    ),
    "board, Java": with_board("{s} -> {t}", lambda board: "\n" + named(board, "  ", spaced)),
    "board, stars": with_board(
        "Move disk {d} from {s} to {t}", picture(lambda disk: "*" * (2 * disk + 1), labels=ABC)
    ),
    "board, numbers": with_board("{s} -> {t}", picture(lambda disk: f"[{disk}]", labels=ONE), ONE),
    "board, digits": with_board("{s} {t}", lambda board: "\n" + named(board, "\n", spaced), ONE),
    "JSON, solution": data(
        lambda moves: json.dumps(
            {
                "disks": max(moves)[0],
                "total_moves": len(moves),
                "solution": [f"{ABC[s]}->{ABC[t]}" for _, s, t in moves],
            },
            indent=2,
        ),
        False,
    ),
    "JSON, with states": data(
        lambda moves: json.dumps(
            [
                {"move": [s, t], "state": after}
                for (_, s, t), after in zip(moves, boards(moves)[1:], strict=True)
            ]
        ),
        False,
    ),
    "C, rod in quotes": each(
        "Move disk {d} from rod '{s}' to rod '{t}'", above="Enter number of disks (1-10): {n}\n"
    ),
    "C, menu": each(
        "{s} -> {t}",
        above="1. Solve\n2. Exit\nEnter your choice: 1\nEnter disks: {n}\n",
        below="\n1. Solve\n2. Exit\nEnter your choice: 2\n",
    ),
    "C, legend": each("Move disk {d} from {s} to {t}", above="Source: A\nAuxiliary: B\nDestination: C\n"),
    "C, legend on a line": each("{s} -> {t}", above="Source = A, Destination = C, Auxiliary = B\n"),
    "C, asks for pegs": each(
        "Move {d} from {s} to {t}",
        above="Enter source peg: A\nEnter destination peg: C\nEnter auxiliary peg: B\nEnter number of disks: {n}\n",
    ),
    "C, step glued": each("step{i}:{s}->{t}"),
    "C, move count first": each("{i}th move: disk {d} {s}==>{t}"),
    "C, underscores": each("move disk_{d} from peg_{s} to peg_{t}", ONE),
    "C, no word to": each("Move disk {d}: {s} {t}", ONE),
    "C++, name banner": each(
        "Move ring {d} from tower {s} to tower {t}",
        ONE,
        above="Name: A. Student\nRoll No: 21\nLab 3 - Recursion\n\n",
    ),
    "C++, seconds": each("{s} {t}", ONE, below="\nTime taken: 0.02 seconds\n"),
    "C++, miscounts": each("{s} {t}", ONE, below="\n0\n"),
    "Java, brackets round all": each("Move disk [{d}] from [{s}] to [{t}]"),
    "Java, parentheses": each("Move disk ({d}) from ({s}) to ({t})"),
    "Java, angle": each("Move <{d}> from <{s}> to <{t}>"),
    "Java, the disk": each('Move the disk {d} from "{s}" to "{t}"', "SAD"),
    "Java, names and disk": each("Move disk {d} from {s} Peg to {t} Peg", ["Start", "Middle", "End"]),
    "Python, from to as names": each("{s} -> {t}", ["from", "via", "to"]),
    "Python, ordinal pegs": each("move from {s} to {t}", ["first", "second", "third"]),
    "Python, Roman": each("Disk {d}: {s} -> {t}", ["I", "II", "III"]),
    "Python, dictionaries": each("{{'disk': {d}, 'from': '{s}', 'to': '{t}'}}"),
    "Python, logging": each("INFO:root:Moving disk {d} from {s} to {t}"),
    "Python, logger hanoi": each("DEBUG:hanoi:move {s} -> {t}"),
    "Python, Jupyter": each("{s} --> {t}", above="In [3]: hanoi({n})\n", below="\nOut[3]: {all}\n"),
    "Python, enumerate": each("{k} ('{s}', '{t}')"),
    "Python, enumerate numbers": each("{i} ({s}, {t})", ZERO),
    "Python, crash after": each(
        "Move disk {d} from {s} to {t}",
        below="\nTraceback (most recent call last):\n  File \"h.py\", line 9, in <module>\n    print(totl)\nNameError: name 'totl' is not defined\n",
    ),
    "Python, top disk": each("Move top disk ({d}) from {s} to {t}"),
    "Python, of size": each("Moving disk of size {d} from stack {s} to stack {t}", ZERO),
    "Python, no disk word": each("Moved from {s} to {t}", ZERO),
    "Python, tower numbers": each("Tower {s} -> Tower {t}", ONE),
    "Python, disk then pegs": each("Disk {d} : Tower {s} ----> Tower {t}", ONE),
    "Python, plural": each("Move {d} disk(s) from {s} to {t}"),
    "Haskell, constructors": each("Move {s} {t}", between=",", above="[", below="]"),
    "Haskell, names": each('("{s}","{t}")', ["left", "middle", "right"], between=",", above="[", below="]"),
    "Elixir": each("{{:{s}, :{t}}}", ["left", "middle", "right"], between=", ", above="[", below="]"),
    "Kotlin": each("({s}, {t})", between=", ", above="Solution for {n} disks: [", below="]"),
    "Mathematica": each("{s} -> {t}", ONE, between=", ", above="Out[2]= {{", below="}}"),
    "Swift": each('(from: "{s}", to: "{t}")', between=", ", above="[", below="]"),
    "SQL": each(
        " {i:4} | {s}      | {t}",
        above=" step | source | target\n------+--------+-------\n",
        below="\n({all} rows)\n",
    ),
    "Forth": each("Move a ring from {s} to {t}", ["left", "middle", "right"], below="\n ok"),
    "BASIC": each(
        "MOVE DISC FROM PEG  {s}  TO PEG  {t} ", ONE, above="HOW MANY DISCS? {n}\n", below="\nREADY.\n"
    ),
    "PDDL, steps": each("step {k}: MOVE D{d} {s} {t}", ["PEG1", "PEG2", "PEG3"]),
    "ASP, four": each(
        "move({d},{s},{t},{i})",
        LOW,
        between=" ",
        above="clingo version 5.4.0\nReading from toh.lp\nSolving...\nAnswer: 1\n",
        below="\nSATISFIABLE\n\nModels       : 1+\nCalls        : 1\n",
    ),
    "German, Säule": each(
        "Scheibe {d} von Säule {s} nach Säule {t}", ONE, above="Türme von Hanoi mit {n} Scheiben\n"
    ),
    "Italian, piolo": each("Muovo il disco {d} dal piolo {s} al piolo {t}", ONE),
    "Swedish": each("Flytta skiva {d} från pinne {s} till pinne {t}", ONE),
    "Romanian": each("Muta discul {d} de pe tija {s} pe tija {t}"),
    "Turkish, numbers": each("{d}. diski {s} çubuğundan {t} çubuğuna taşı"),
    "Persian": each("دیسک {d} را از {s} به {t} منتقل کن"),
    "Thai": each("ย้ายจาน {d} จาก {s} ไป {t}"),
    "Ukrainian": each("Перемістити диск {d} зі стрижня {s} на стрижень {t}", ONE),
    "Chinese, one piece": each("把一个盘子从{s}移动到{t}"),
    "Chinese, traditional": each("將第 {d} 個圓盤由 {s} 移到 {t}"),
    "Chinese, move": each("move {s} --> {t}", above="请输入盘子个数:", below="\n移动次数: {all}"),
    "Korean, numbers": each("{d}번 원판을 {s}번 기둥에서 {t}번 기둥으로 옮깁니다.", ONE),
    "Japanese, ordinal": each("{i}回目: {s} → {t}"),
    "trace, tower": traced("moveTower({d}, {s}, {t}, {o})", "moving disk from {s} to {t}"),
    "trace, depth": traced("[depth {d}] solving {d} from {s} to {t}", "Move disk {d} from {s} to {t}"),
    "game": with_board("Move {i}\nFrom: {s}\nTo: {t}", lambda board: "\n" + named(board, "\n")),
    "game, one prompt": with_board(
        "Enter your move (e.g. A C): {s} {t}", lambda board: "\n" + named(board, "\n")
    ),
    "board, Sweigart": with_board(
        "Moving {s} to {t}", picture(lambda disk: "@" * disk + f"_{disk}" + "@" * disk, "||", "", ABC)
    ),
    "board, dictionary": with_board(
        "Moving disk {d} from {s} to {t}", lambda board: f"\n{dict(zip(ABC, board, strict=True))} \n"
    ),
    "board, contents": with_board(
        "Move {d} from {s} to {t}",
        lambda board: "".join(
            f"\nContents of tower {p}: {spaced(s)}" for p, s in zip(ABC, board, strict=True)
        ),
    ),
    "board, sideways": with_board(
        "{s} -> {t}",
        lambda board: "".join(f"\n{p} |" + "-".join(map(str, s)) for p, s in zip(ABC, board, strict=True)),
    ),
    "board, unlabelled": with_board(
        "Move from {s} to {t}", lambda board: "".join(f"\n{spaced(s) or '-'}" for s in board), ONE
    ),
    "board, two pegs": with_board(
        "Move disk {d} from {s} to {t}",
        lambda board: f"\n  heights: {len(board[0])} {len(board[1])} {len(board[2])}",
    ),
}

SHOWN = {
    "stars": states(picture(lambda disk: "*" * (2 * disk - 1))),
    "hashes round a pole": states(picture(lambda disk: "#" * disk + "|" + "#" * disk, base="=", labels=ABC)),
    "angle brackets": states(picture(lambda disk: "<" + "=" * (2 * disk - 1) + ">", "!", "")),
    "blocks": states(picture(lambda disk: "█" * (2 * disk + 1), "│", "─", ONE)),
    "digits": states(picture(str, labels=ABC)),
    "digits in bars": states(picture(lambda disk: "-" * disk + str(disk) + "-" * disk, base="")),
    "no poles": states(picture(lambda disk: "o" * (2 * disk - 1), " ", "=")),
    "matrix": states(
        lambda board, i: (
            f"Step {i}\n"
            + "\n".join(
                " ".join(str(s[row]) if row < len(s) else "0" for s in board)
                for row in range(sum(map(len, board)) - 1, -1, -1)
            )
        )
    ),
    "towers": states(
        lambda board, _: "\n".join(f"Tower {p}: {s}" for p, s in zip(ABC, board, strict=True)),
        "\n##########\n",
    ),
    "plain lists": states(lambda board, _: "\n".join(map(str, board)), "\n##############\n"),
    "sideways": states(
        lambda board, _: "\n".join(f"{p}|{spaced(s)}" for p, s in zip(ABC, board, strict=True)), "\n\n"
    ),
    "empty in words": states(
        lambda board, _: named(board, "\n", lambda stack: spaced(stack) or "empty"), "\n\n"
    ),
    "one line": states(lambda board, _: " ".join(map(str, board)), " "),
    "one line, named": states(lambda board, _: named(board, "\t", spaced)),
    "spreadsheet": lambda moves: (
        "step,A,B,C\n" + states(lambda board, i: f"{i}," + ",".join(map(spaced, board)))(moves)
    ),
    "Markdown": lambda moves: (
        "| Step | Peg A | Peg B | Peg C |\n|---|---|---|---|\n"
        + states(
            lambda board, i: f"| {i} | " + " | ".join(", ".join(map(str, s)) or "-" for s in board) + " |"
        )(moves)
    ),
}
