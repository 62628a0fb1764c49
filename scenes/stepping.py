"""Code, stack, counter and ruler in step with a board: manim -ql scenes/stepping.py Stepping"""

from manim import DL, DR, LEFT, UL, UR, Triangle

from hanoi_render import Look, Puzzle, solve
from hanoi_render import video as hanoi


class Stepping(hanoi.HanoiScene):
    def construct(self):
        run, java = solve(Puzzle(2)), Look(code="java")
        board = hanoi.BoardMobject(run, width=6, height=4).to_corner(UL)
        code = hanoi.CodeListing(run, look=java).to_corner(UR)
        stack = hanoi.CallStack(run, look=java).to_corner(DR, buff=1)
        counter = hanoi.BinaryCounter(run, width=3).to_corner(DL)
        ruler = hanoi.MoveRuler(run, width=3).next_to(counter)
        largest = board.disk(2)
        largest.add(Triangle(fill_opacity=1, color="white").scale(0.08).next_to(largest, LEFT, buff=0.05))
        self.add(board, code, stack, counter, ruler)
        for number, move in enumerate(run.moves(), 1):
            for step in code.steps_before(number):
                self.play(code.animate.show_step(step), stack.animate.show_step(step), run_time=0.5)
            following = (hanoi.FollowMove(view, move) for view in (code, stack, counter, ruler))
            self.play(hanoi.MoveDisk(board, move), *following)
        last = code.steps_before(run.count + 1)[-1]
        self.play(code.animate.show_step(last), stack.animate.show_step(last))
        self.wait()
