"""A scene of your own, from the public parts: manim -ql scenes/example.py ThreeViews"""

from manim import DOWN, LEFT, RIGHT, UP, WHITE, FadeIn, Indicate

from hanoi_render import Puzzle, solve
from hanoi_render.video import BoardMobject, CallTree, FollowMove, HanoiScene, MoveDisk, StateGraph


class ThreeViews(HanoiScene):
    def construct(self):
        run = solve(Puzzle(3))
        board = BoardMobject(run, width=8, height=4.5).to_corner(UP + LEFT)
        graph = StateGraph(run, width=4.8).to_corner(UP + RIGHT)
        tree = CallTree(run, height=2).to_edge(DOWN)
        self.play(FadeIn(board, graph, tree))
        self.play(Indicate(board.disk(3)), Indicate(tree.call(4)))
        for move in run.moves():
            edge = graph.edge(board.state, board.state.after(move))
            self.play(MoveDisk(board, move), FollowMove(graph, move), FollowMove(tree, move))
            edge.set_stroke(WHITE, 8)
        self.wait()
