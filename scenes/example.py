"""A scene of your own, from the public parts: manim -ql scenes/example.py ThreeViews"""

from manim import DOWN, LEFT, RIGHT, UP, FadeIn

from hanoi_render import Puzzle, solve
from hanoi_render.video import BoardMobject, CallTree, HanoiScene, MoveDisk, StateGraph


class ThreeViews(HanoiScene):
    def construct(self):
        puzzle = Puzzle(3)
        board = BoardMobject(puzzle, width=8, height=4.5).to_corner(UP + LEFT)
        graph = StateGraph(puzzle.n, width=4.8).to_corner(UP + RIGHT)
        tree = CallTree(puzzle, height=2).to_edge(DOWN)
        graph.show_state(puzzle.start)
        self.play(FadeIn(board, graph, tree))
        for number, move in enumerate(solve(puzzle).moves(), 1):
            tree.show_move(number)
            self.play(MoveDisk(board, move))
            graph.show_state(board.state)
        self.wait()
