"""Answers like those of language models: a list among plans, working, checks and afterwords. Model-made."""

from tests.oracle import textbook
from tests.sources.movelists.programs import picture
from tests.sources.movelists.styles import ABC, ONE, ZERO, boards, named, spelled

NUMBERED = "{i}. Move disk {d} from {s} to {t}"
PEG = "{i}. Move disk {d} from peg {s} to peg {t}"
OPENERS = ["First, move", "Next, move", "Then we move", "Now transfer", "After that, place", "We then shift"]
REMARKS = [
    "",
    " (the smallest)",
    ", freeing the one below",
    " — now peg B holds disk 1",
    ". This clears the way.",
    " (onto disk 2)",
]


def listed(template, moves, pegs=ABC, between="\n"):
    return between.join(spelled(template, moves, pegs))


def size(moves):
    return max(moves)[0]


def final(moves):
    return f"moves = {[list(move) for move in moves]}"


def with_states(template, moves, pegs=ABC, show=str):
    lines = zip(spelled(template, moves, pegs), boards(moves)[1:], strict=True)
    return "\n".join(line + show(board) for line, board in lines)


def phases(moves, template, headings, pegs=ABC):
    half, n = len(moves) // 2, size(moves)
    parts = moves[:half], moves[half : half + 1], moves[half + 1 :]
    return "\n\n".join(
        f"{heading.format(n=n, m=n - 1)}\n{listed(template, part, pegs)}"
        for heading, part in zip(headings, parts, strict=True)
    )


def grouped(moves, size, template, heading):
    lines, tops = spelled(template, moves, ABC), range(0, len(moves), size)
    return "\n\n".join(
        "\n".join([heading.format(a=at + 1, b=at + size), *lines[at : at + size]]) for at in tops
    )


RULES = """The Tower of Hanoi has three rules:
1. Only one disk can be moved at a time.
2. Each move takes the upper disk from one stack and places it on another.
3. No disk may be placed on top of a smaller disk.
"""
CODE = """```python
def hanoi(n, source, target, auxiliary):
    if n == 1:
        print(f"Move disk 1 from {source} to {target}")
        return
    hanoi(n - 1, source, auxiliary, target)  # move n-1 disks from A to B
    print(f"Move disk {n} from {source} to {target}")
    hanoi(n - 1, auxiliary, target, source)

hanoi(3, 'A', 'C', 'B')
```
"""
STAGES = [
    "**Step 1: Move the top {m} disks from A to B**",
    "**Step 2: Move disk {n} from A to C**",
    "**Step 3: Move the {m} disks from B to C**",
]

ANSWERS = {
    "rules first": lambda m: (
        f"{RULES}\nFor {size(m)} disks, label the pegs A (source), B (auxiliary) and C (target):\n\n{listed(NUMBERED, m)}\n\nThe minimum is 2^n - 1 moves. Let me know if you'd like the code!"
    ),
    "code first": lambda m: (
        f"Here is a recursive solution:\n\n{CODE}\nOutput:\n\n```\n{listed('Move disk {d} from {s} to {t}', m)}\n```"
    ),
    "code last": lambda m: f"{listed(NUMBERED, m)}\n\nYou can generate this with:\n\n{CODE}",
    "phases": lambda m: (
        "Sure! Here's how.\n\n"
        + phases(m, "- Move disk {d} from {s} to {t}", STAGES)
        + "\n\nAll disks are now on peg C."
    ),
    "phases, numbered anew": lambda m: phases(
        m, NUMBERED, ["### Phase 1: clear the way", "### Phase 2: the largest disk", "### Phase 3: rebuild"]
    ),
    "phases, then all": lambda m: (
        phases(m, "- Disk {d}: {s} → {t}", STAGES)
        + f"\n\n**Complete sequence:**\n\n{listed('{i}. {s} → {t} (disk {d})', m)}"
    ),
    "plan in bullets": lambda m: (
        f"The idea is recursive:\n- Move n-1 disks from A to B.\n- Move the largest disk from A to C.\n- Move n-1 disks from B to C.\n\nHere are the steps:\n\n{listed(NUMBERED, m)}"
    ),
    "plan by roles": lambda m: (
        f"1. Move the top n-1 disks from the source peg to the auxiliary peg.\n2. Move the nth disk from the source peg to the destination peg.\n3. Move the n-1 disks from the auxiliary peg to the destination peg.\n\n{listed('Step {i}: Move disk {d} from {s} to {t}', m)}"
    ),
    "foreword with a move": lambda m: (
        f"We have to get the whole stack from A to C, and the key moment is when disk {size(m)} goes from A to C.\n\n{listed(NUMBERED, m)}"
    ),
    "afterword with a move": lambda m: (
        f"{listed(NUMBERED, m)}\n\nNotice that the biggest disk travels from A to C exactly once, while disk 1 moves on every other turn."
    ),
    "states in bullets": lambda m: (
        f"Initial state: {named(boards(m)[0])}\n\n"
        + with_states(
            "{i}. **Move disk {d} from {s} to {t}**",
            m,
            show=lambda b: "".join(f"\n   - {p}: {s}" for p, s in zip(ABC, b, strict=True)),
        )
    ),
    "states in brackets": lambda m: with_states(NUMBERED, m, show=lambda b: f" ({named(b)})"),
    "states by peg": lambda m: (
        with_states(PEG, m, ZERO, lambda b: f"\n   State: Peg 0: {b[0]}, Peg 1: {b[1]}, Peg 2: {b[2]}")
        + f"\n\n```\n{final(m)}\n```"
    ),
    "table with states": lambda m: (
        "| Step | Move | Peg A | Peg B | Peg C |\n|---|---|---|---|---|\n"
        + f"| 0 | Start | {', '.join(map(str, boards(m)[0][0]))} | - | - |\n"
        + with_states(
            "| {i} | Disk {d}: {s} → {t} | ",
            m,
            show=lambda b: " | ".join(", ".join(map(str, s)) or "-" for s in b) + " |",
        )
    ),
    "table with reasons": lambda m: (
        "| Move | Disk | From | To | Why |\n|:-:|:-:|:-:|:-:|---|\n"
        + listed("| {i} | {d} | {s} | {t} | keeps peg {o} as it is |", m)
    ),
    "a paragraph": lambda m: " ".join(
        f"{OPENERS[at % 6]} {line}."
        for at, line in enumerate(spelled("disk {d} from peg {s} to peg {t}", m, ABC))
    ),
    "varied remarks": lambda m: "\n".join(
        line + REMARKS[at % 6] for at, line in enumerate(spelled(NUMBERED, m, ABC))
    ),
    "sizes in brackets": lambda m: "\n".join(
        line.replace("disk 1", "disk 1 (smallest)").replace("peg C", "peg C (target)")
        for line in spelled(PEG, m, ABC)
    ),
    "comments": lambda m: (
        "```python\nmoves = [\n"
        + listed("    [{d}, {s}, {t}],  # Move disk {d} from peg {s} to peg {t}", m, ZERO)
        + "\n]\n```"
    ),
    "comment lines": lambda m: (
        "moves = [\n"
        + phases(
            m,
            "    [{d}, {s}, {t}],",
            ["    # {m} disks to peg 1", "    # Move disk {n} from peg 0 to peg 2", "    # the rest"],
            ZERO,
        )
        + "\n]"
    ),
    "smaller cases first": lambda m: (
        f"Let me build it up.\n\nFor 1 disk: {[[1, 0, 2]]}\n\nFor 2 disks:\n{listed(PEG, textbook(2), ZERO)}\n\nThe same pattern extends to our case.\n\nFinal answer:\n{final(m)}"
    ),
    "a false start": lambda m: (
        f"Let me try this step by step.\n\n{listed(PEG, textbook(3, 0, 2, 1), ZERO)}\n\nWait, that ends on peg 1. Let me redo it.\n\n{listed(PEG, m, ZERO)}\n\n{final(m)}"
    ),
    "a false start, in words": lambda m: (
        f"{listed(NUMBERED, textbook(3, 0, 2, 1)[:4])}\n\nOops, I made a mistake. Here is the corrected solution:\n\n{listed(NUMBERED, m)}"
    ),
    "thinking": lambda m: (
        f"<think>\nOkay, so I need to move {size(m)} disks. The first move is disk 1 from 0 to 2? Hmm, or from 0 to 1. For odd n it goes to the target. So [1, 0, 2], then [2, 0, 1], and so on. Let me write them all out.\n</think>\n\n{final(m)}"
    ),
    "checked after": lambda m: (
        f"{final(m)}\n\nLet me verify the first few:\n"
        + with_states("{i}. [{d}, {s}, {t}] -> ", m[:3], ZERO)
        + "\n\nThe rest follow in the same way."
    ),
    "checked in full": lambda m: (
        f"{final(m)}\n\n### Verification\n"
        + with_states("- Move {i}: disk {d} from {s} to {t}: ", m, ZERO)
        + "\n\nEvery move is legal."
    ),
    "the format quoted": lambda m: (
        f"You asked for the format moves = [[disk id, from peg, to peg], ...], where [1, 0, 2] moves disk 1 from peg 0 to peg 2.\n\nInitial state: {boards(m)[0]}\nGoal state: {boards(m)[0][::-1]}\n\n{final(m)}"
    ),
    "tags": lambda m: (
        f"I will use the usual recursion, with peg 2 as the spare.\n<answer>\n{listed('Move disk {d} from Peg {s} to Peg {t}', m, ONE)}\n</answer>"
    ),
    "boxed": lambda m: (
        "The sequence is\n\\[\n\\boxed{" + listed("{s} \\to {t}", m, between=",\\; ") + "}\n\\]"
    ),
    "short form after": lambda m: (
        f"{listed(NUMBERED, m)}\n\nIn compact form: {listed('{s}→{t}', m, between=', ')}\n\nTotal: {len(m)} moves."
    ),
    "a line of data": lambda m: f"The answer is {m}, which takes {len(m)} moves.",
    "headings and words": lambda m: listed(
        "### Move {i}\nMove disk {d} from **Rod {s}** to **Rod {t}**.\n", m
    ),
    "Chinese": lambda m: (
        f"汉诺塔的思路：\n1. 将上面 {size(m) - 1} 个盘子从 A 移到 B\n2. 将最大的盘子从 A 移到 C\n3. 再将 {size(m) - 1} 个盘子从 B 移到 C\n\n具体步骤如下：\n\n{listed('{i}. 将盘子 {d} 从 {s} 移到 {t}', m)}\n\n总共需要 {len(m)} 步。"
    ),
    "French": lambda m: (
        f"Voici la solution pour {size(m)} disques (de A vers C) :\n\n{listed('{i}. Déplacer le disque {d} de {s} vers {t}', m)}\n\nIl y a donc {len(m)} déplacements."
    ),
    "named pegs": lambda m: (
        "Call the pegs Source, Auxiliary and Destination. The first move depends on the parity.\n\n"
        + listed(NUMBERED, m, ["Source", "Auxiliary", "Destination"])
        + "\n\nIn the end all the disks are on Destination."
    ),
    "groups": lambda m: "Here is the full solution.\n\n" + grouped(m, 4, NUMBERED, "**Moves {a}-{b}:**"),
    "groups, unnumbered": lambda m: grouped(
        m, 3, "Move disk {d} from {s} to {t}", "Next, the following moves are made:"
    ),
    "arrows with disks": lambda m: (
        "Let A = source, B = helper, C = target.\n\n" + listed("{i}) D{d}: {s} → {t}", m) + "\n\n✅ Solved!"
    ),
    "left and right": lambda m: (
        "Assume the disks start on the left peg and must end on the right peg.\n\n"
        + listed("{i}. Move disk {d} from the {s} peg to the {t} peg.", m, ["left", "middle", "right"])
    ),
    "setup list": lambda m: (
        f"**Setup:**\n- Peg A: source (disks {size(m)} to 1)\n- Peg B: auxiliary\n- Peg C: destination\n- Disk 1 = smallest, Disk {size(m)} = largest\n\n**Solution:**\n"
        + listed(NUMBERED, m)
        + "\n\n**Final state:** Peg A: empty, Peg B: empty, Peg C: all"
    ),
    "prose states": lambda m: with_states(
        NUMBERED,
        m,
        show=lambda b: (
            f"\n   Now A has {b[0] or 'nothing'}, B has {b[1] or 'nothing'} and C has {b[2] or 'nothing'}."
        ),
    ),
    "plain states": lambda m: with_states(
        NUMBERED,
        m,
        show=lambda b: (
            " → " + " | ".join(f"{p}: {','.join(map(str, s)) or '-'}" for p, s in zip(ABC, b, strict=True))
        ),
    ),
    "pictures": lambda m: with_states(
        "**Step {i}:** Move disk {d} from {s} to {t}",
        m,
        show=lambda b: "\n```" + picture(str, labels=ABC)(b) + "\n```\n",
    ),
    "JSON": lambda m: (
        '```json\n{\n  "moves": [\n'
        + listed('    {{"disk": {d}, "from": "{s}", "to": "{t}"}}', m, between=",\n")
        + '\n  ],\n  "explanation": "Move 2 disks from A to B, then the largest from A to C."\n}\n```'
    ),
    "formula": lambda m: (
        f"For n = {size(m)} we need $2^{size(m)} - 1 = {len(m)}$ moves, since T(n) = 2T(n-1) + 1 and T(1) = 1.\n\n"
        + listed(NUMBERED, m)
        + "\n\nFor 4 disks it would take 15 moves, and for 64 disks 18,446,744,073,709,551,615."
    ),
    "table of sizes": lambda m: (
        listed(NUMBERED, m)
        + "\n\n| Disks | Moves |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 7 |\n| 4 | 15 |\n"
    ),
    "table of sizes first": lambda m: (
        "The count grows quickly:\n\n| n | Minimum moves |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 7 |\n| 10 | 1023 |\n\n"
        + listed(NUMBERED, m)
    ),
    "base case": lambda m: (
        "**Base case:** with 1 disk, move it from A to C.\n**Recursive case:** move n-1 disks to B, then disk n to C.\n\n"
        + listed(NUMBERED, m)
    ),
    "explained after": lambda m: (
        listed(NUMBERED, m)
        + f"\n\n### Explanation\n- Steps 1-3 move the top disks from A to B.\n- Step 4 moves disk {size(m)} from A to C.\n- Steps 5-7 move them from B to C."
    ),
    "recursion tree": lambda m: (
        f"hanoi({size(m)}, 0, 2):\n  hanoi({size(m) - 1}, 0, 1)\n  [{size(m)}, 0, 2]\n  hanoi({size(m) - 1}, 1, 2)\n\nPutting it all together gives the list below.\n\n{final(m)}"
    ),
    "pieces then whole": lambda m: (
        f"First part (to peg 1): {[list(x) for x in m[: len(m) // 2]]}\n\nThen the big one: {list(m[len(m) // 2])}\n\nLast part: {[list(x) for x in m[len(m) // 2 + 1 :]]}\n\nCombining these, we get:\n\n{final(m)}"
    ),
    "working in letters": lambda m: (
        f"Using A, B, C for pegs 0, 1, 2, the classic solution is as follows.\n\n{listed('{s}->{t}', m, between=', ')}\n\nWith the disks added:\n\n{final(m)}"
    ),
    "both on a line": lambda m: (
        listed("{i}. Move disk {d} from peg {s} to peg {t}: [{d}, {s}, {t}]", m, ZERO)
        + f"\n\nSo:\n{final(m)}"
    ),
    "data then words": lambda m: listed(
        "{i}. [{d}, {s}, {t}] - move disk {d} from peg {s} to peg {t}", m, ZERO
    ),
    "said twice": lambda m: listed("{i}. {s} → {t}: Move disk {d} from {s} to {t}", m),
    "reasons": lambda m: listed(
        "{i}. Move disk {d} from {s} to {t} so that the next disk can go to its place.", m
    ),
    "finally": lambda m: (
        listed("Move disk {d} from {s} to {t}.", m[:-1])
        + "\n\n"
        + listed("Finally, move disk {d} from {s} to {t} to complete the puzzle.", m[-1:])
    ),
    "bold numbers": lambda m: listed("**{i}.** Disk {d}: {s} → {t}  ", m),
    "word numbers": lambda m: "\n".join(
        f"{w}, take disk {d} off peg {ABC[s]} and place it on peg {ABC[t]}."
        for w, (d, s, t) in zip(["First", "Second", "Third", "Then", "Next"] * 4, m, strict=False)
    ),
    "one paragraph, commas": lambda m: (
        "You can do it like this: "
        + listed("disk {d} from {s} to {t}", m[:-1], between=", ")
        + ", and finally "
        + listed("disk {d} from {s} to {t}", m[-1:])
        + ". That is all there is to it."
    ),
    "a question echoed": lambda m: (
        f"Question: I have {size(m)} disks on peg A. How do I move them to peg C using peg B?\n\nAnswer:\n"
        + listed(NUMBERED, m)
    ),
    "nested": lambda m: (
        f"1. Move {size(m) - 1} disks from A to B:\n"
        + listed("   - Move disk {d} from {s} to {t}", m[: len(m) // 2])
        + listed("\n2. Move disk {d} from {s} to {t}.\n", m[len(m) // 2 :][:1])
        + f"3. Move {size(m) - 1} disks from B to C:\n"
        + listed("   - Move disk {d} from {s} to {t}", m[len(m) // 2 + 1 :])
    ),
    "towers upper": lambda m: (
        f"To solve the Tower of Hanoi puzzle with {size(m)} disks, follow these steps:\n\n"
        + listed("{i}. Move disk {d} from Tower {s} to Tower {t}.", m, ONE)
        + "\n\nAfter these steps, all disks will be on Tower 3, in the correct order."
    ),
    "top disk": lambda m: (
        "Label the rods 1, 2 and 3. We want to move from rod 1 to rod 3.\n\n"
        + listed("{i}. Move the top disk from rod {s} to rod {t}.", m, ONE)
        + "\n\nI hope this helps!"
    ),
    "explain first": lambda m: (
        f"1. **Understand the problem**: we move {size(m)} disks from peg 0 to peg 2.\n2. **Recursive strategy**:\n   - Move n-1 disks from peg 0 to peg 1.\n   - Move disk n from peg 0 to peg 2.\n   - Move n-1 disks from peg 1 to peg 2.\n3. **Generate the moves**.\n\n```python\n{final(m)}\n```"
    ),
    "data then prose steps": lambda m: (
        f"```\n{final(m)}\n```\n\n**Explanation:**\n"
        + listed("{i}. **Move disk {d} from peg {s} to peg {t}**: this keeps the order.", m, ZERO)
    ),
    "rows": lambda m: (
        "Answer:\nmoves = [\n"
        + ",\n".join("  " + ", ".join(str(list(x)) for x in m[a : a + 4]) for a in range(0, len(m), 4))
        + "\n]\nThis uses 2^n - 1 moves."
    ),
    "arrow state": lambda m: (
        f"Start: {boards(m)[0]}\n"
        + with_states("Move {i}: [{d},{s},{t}] → ", m, ZERO)
        + f"\n\nGoal reached.\n\n{final(m)}"
    ),
    "smallest": lambda m: "\n".join(
        line.replace("disk 1", "the smallest disk (disk 1)") for line in spelled(NUMBERED, m, ABC)
    ),
    "sub lists": lambda m: (
        f"Recall that for two disks the solution is A→B, A→C, B→C.\n\nFor {size(m)} disks:\n\n"
        + listed("{i}. {s}→{t} (disk {d})", m)
    ),
    "within a sentence": lambda m: (
        f"The moves for {size(m)} disks are {listed('{s} → {t}', m, between=', ')}."
    ),
    "latex rows": lambda m: (
        "\\begin{align*}\n"
        + listed("&\\text{{Move disk {d} from }} {s} \\text{{ to }} {t} \\\\", m)
        + "\n\\end{align*}"
    ),
    "note": lambda m: (
        listed(NUMBERED, m)
        + "\n\nNote: if you want the tower on B instead, swap B and C, so the first move would be disk 1 from A to B."
    ),
    "checks": lambda m: listed(
        "{i}. Move disk {d} from {s} to {t} ✓\n   (legal: peg {t} is empty or has a larger disk)", m
    ),
    "spanish": lambda m: (
        f"Para {size(m)} discos, los pasos son:\n\n"
        + listed("{i}. Mover el disco {d} de la torre {s} a la torre {t}.", m)
        + "\n\nEn total se necesitan 7 movimientos."
    ),
    "pegs now": lambda m: with_states(
        "Step {i}: Move Disk {d} from {s} to {t}",
        m,
        show=lambda b: (
            "\n"
            + "\n".join(
                f"Peg {p}: " + (", ".join(f"Disk {x}" for x in s) or "Empty")
                for p, s in zip(ABC, b, strict=True)
            )
            + "\n"
        ),
    ),
    "is on": lambda m: listed("{i}. Move disk {d} from {s} to {t}. Now disk {d} is on {t}.", m),
    "spaced prose": lambda m: listed(
        "**Move {i}:** We move disk {d} from peg {s} to peg {t}, which leaves room for the rest.",
        m,
        between="\n\n",
    ),
}
