"""The Manim parts, by the frames that Manim draws of them."""

import numpy as np
import pytest
from manim import (
    DOWN,
    LEFT,
    PURE_GREEN,
    PURE_RED,
    RIGHT,
    UP,
    AnimationGroup,
    CairoRenderer,
    Circle,
    FadeIn,
    Indicate,
    ReplacementTransform,
    Scene,
    Succession,
    Wiggle,
    linear,
    tempconfig,
    there_and_back,
)

from hanoi_render import HanoiError, Look, Move, Puzzle, Run, State, solve
from hanoi_render.drawing.shapes import Text
from hanoi_render.drawing.theme import THEMES
from hanoi_render.video import (
    BinaryCounter,
    BoardMobject,
    CallStack,
    CallTree,
    CodeListing,
    FollowMove,
    MoveDisk,
    MoveRuler,
    StateGraph,
)
from tests.seeing import disks_seen, shortest_way, state_seen

DRY = {"dry_run": True, "disable_caching": True, "progress_bar": "none", "verbosity": "ERROR"}
DRY |= {"pixel_width": 640, "pixel_height": 360, "frame_rate": 4}
VIEWS = [BinaryCounter, CallStack, CallTree, CodeListing, MoveRuler, StateGraph]
MOVES = list(solve(Puzzle(2)).moves())
RED, GREEN = (255, 0, 0), (0, 255, 0)


class Keeping(CairoRenderer):
    def add_frame(self, frame, num_frames=1):
        self.frames.append(frame[..., :3])


@pytest.fixture
def scene():
    with tempconfig(DRY):
        renderer = Keeping()
        scene = Scene(renderer)
        scene.frames = renderer.frames = []
        yield scene


def now(scene):
    scene.wait(0.25)
    return scene.frames[-1]


def seen(frame, n=2):
    return state_seen(frame[:, 95:545], n, theme="dark")


def centre(frame, colour):
    rows, columns = np.nonzero((frame == colour).all(axis=2))
    return np.array([columns.min() + columns.max(), rows.min() + rows.max()]) / 2


def pixel(mobject):
    x, y, _ = mobject.get_center()
    return np.array([320 + 45 * x, 180 - 45 * y])


def words(mobject):
    forms = (each.shape.form for each in mobject.get_family() if hasattr(each, "shape"))
    return " ".join(form.text for form in forms if isinstance(form, Text))


def test_a_board_can_be_moved_scaled_and_copied_and_leaves_no_disk_behind(scene):
    board = BoardMobject(Puzzle(2))
    scene.play(board.animate.scale(0.5).shift(3.5 * LEFT))
    twin = board.copy().shift(7 * RIGHT)
    scene.play(Succession(*(MoveDisk(board, move) for move in MOVES)))
    widths = [
        right - left for left, _, right, _ in (disks_seen(each, 2, "dark")[1] for each in scene.frames[4:])
    ]
    assert np.ptp(widths) <= 3
    scene.play(MoveDisk(twin, MOVES[0]))
    frame = now(scene)
    assert state_seen(frame[:, 50:275], 2, theme="dark") == board.state.pegs == shortest_way(2)[-1]
    assert state_seen(frame[:, 365:590], 2, theme="dark") == twin.state.pegs == shortest_way(2)[1]


def test_a_colour_a_label_and_an_updater_outlast_moves(scene):
    board = BoardMobject(Puzzle(2))
    disk, peg = board.disk(1), board.peg("C")
    disk.add(Circle(0.1, PURE_GREEN, fill_opacity=1).next_to(disk, LEFT))
    follower = Circle(0.1, "#0000ff", fill_opacity=1).add_updater(lambda it: it.next_to(disk, UP))
    scene.add(board, follower)
    scene.play(disk[0].animate.set_color(PURE_RED), Indicate(peg))
    scene.frames.clear()
    for move in MOVES:
        scene.play(MoveDisk(board, move), Indicate(board.disk(2)))
    now(scene)
    for other in GREEN, (0, 0, 255):
        gaps = [centre(frame, other) - centre(frame, RED) for frame in scene.frames]
        assert np.ptp(gaps, axis=0).max() <= 2
    assert (board.disk(1), board.peg(2)) == (disk, peg)
    assert centre(scene.frames[-1], RED)[0] == pytest.approx(pixel(peg)[0], abs=2)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("group", [AnimationGroup, Succession, None])
@pytest.mark.parametrize("other", ["colour", "indicate", "shift"])
def test_another_animation_does_not_undo_a_move(scene, order, group, other):
    board = BoardMobject(Puzzle(2))
    scene.add(board)
    make = {
        "colour": lambda: board.disk(1).animate.set_color(PURE_RED),
        "indicate": lambda: Indicate(board.disk(1)),
        "shift": lambda: board.animate.shift(DOWN),
    }
    both = [MoveDisk(board, (0, 2)), make[other]()][::order]
    scene.play(*([group(*both)] if group else both))
    frame = now(scene)
    small = centre(frame, RED if other == "colour" else THEMES["dark"].disks[0])
    # The front of the larger disk is nearer, and so lower.
    beside = centre(frame, THEMES["dark"].disks[1])[1] - 8
    assert small == pytest.approx([pixel(board.peg(2))[0], beside], abs=2)


def test_nor_does_one_that_copies_points(scene):
    board = BoardMobject(Puzzle(2))
    scene.play(MoveDisk(board, MOVES[0]), Wiggle(board.disk(1)))
    assert seen(now(scene)) == shortest_way(2)[1]


@pytest.mark.parametrize("group", [Succession, lambda *moves: AnimationGroup(*moves, lag_ratio=1)])
def test_moves_in_a_group_take_their_turns(scene, group):
    board = BoardMobject(Puzzle(2))
    scene.play(group(*(MoveDisk(board, move) for move in MOVES)))
    now(scene)
    assert [seen(frame) for frame in scene.frames[::4]] == shortest_way(2)


def test_run_time_and_rate_func_set_the_pace(scene):
    def xs(**options):
        scene.clear().frames.clear()
        scene.play(MoveDisk(board := BoardMobject(Puzzle(1)), ("A", "c"), run_time=3, **options))
        now(scene)
        return [centre(frame, THEMES["dark"].disks[0]) for frame in scene.frames], board.state

    (steady, _), (eased, _), (back, state) = xs(rate_func=linear), xs(), xs(rate_func=there_and_back)
    assert len(steady) == 13
    assert steady[6][0] == pytest.approx(320, abs=2)
    assert np.linalg.norm(steady[1] - steady[0]) > 3 * np.linalg.norm(eased[1] - eased[0]) > 0
    assert back[6][0] > 450 and np.array_equal(back[0], back[-1]) and state == Puzzle(1).start


def test_one_board_can_become_another(scene):
    small, large = BoardMobject(Puzzle(2)), BoardMobject(Puzzle(3, source=1))
    scene.play(FadeIn(small))
    scene.play(ReplacementTransform(small, large))
    scene.play(MoveDisk(large, (1, 0)))
    scene.play(large.animate.show_state([[1], [3], [2]]))
    assert seen(now(scene), 3) == ((1,), (3,), (2,))


@pytest.mark.parametrize("kind", VIEWS)
def test_a_view_that_follows_moves_ends_as_one_that_jumps_there(scene, kind):
    run = solve(Puzzle(3))
    following, jumping = (kind(run).scale(0.8).shift(UP) for _ in range(2))
    scene.add(following)
    start = now(scene)
    scene.play(Succession(*(FollowMove(following, run.move(number), run_time=0.5) for number in range(1, 5))))
    scene.play(FollowMove(following, run.move(5)))
    half_way, followed = scene.frames[-2], now(scene)
    scene.clear().add(jumping.show_state(run.state(5)) if kind is StateGraph else jumping.show_move(5))
    assert np.abs(now(scene).astype(int) - followed).max() < 16
    assert not any(np.array_equal(followed, other) for other in (start, half_way))


@pytest.mark.parametrize(
    ("kind", "pick", "says"),
    [
        (BinaryCounter, lambda view: view.bit(3), "1"),
        (CallStack, lambda view: view.card(0), "hanoi(3, A, B, C)"),
        (CallTree, lambda view: view.call(6), "2: B→C"),
        (CodeListing, lambda view: view.line(5), "move ( n , source , target )"),
        (MoveRuler, lambda view: view.bar(4), "3"),
        (StateGraph, lambda view: view.node([[], [2, 1], [3]]), ""),
    ],
)
def test_a_part_is_the_right_one_and_keeps_its_colour(scene, kind, pick, says):
    run = solve(Puzzle(3))
    view = kind(run)
    part = pick(view)
    scene.add(view)
    scene.play(part.animate.set_color(PURE_RED))
    for number in range(1, 6):
        scene.play(FollowMove(view, run.move(number)), Indicate(part), run_time=0.5)
    assert pick(view) is part and words(part) == says
    frame = now(scene)
    reddish = (frame[..., :1] > 120) & (frame[..., 1:].max(axis=2, keepdims=True) < 40)
    assert centre(reddish, True) == pytest.approx(pixel(part), abs=6)


def test_the_graphs_marker_runs_along_the_edge_of_the_move(scene):
    graph, (start, end) = (
        StateGraph(Puzzle(2, rule="cyclic")),
        map(State.of, ([[2], [], [1]], [[2, 1], [], []])),
    )
    scene.add(graph.show_state(start))
    scene.play(FollowMove(graph, (2, 0)))
    accent = THEMES["dark"].accent
    assert centre(scene.frames[2], accent) == pytest.approx(pixel(graph.edge(start, end)), abs=2)
    assert centre(now(scene), accent) == pytest.approx(pixel(graph.node(end)), abs=2)


def test_stepping_through_the_courses_code_ends_with_an_empty_stack(scene):
    stack = CallStack(Puzzle(2), look=Look(code="java"))
    for step in stack.steps_before(1):
        scene.play(stack.animate(run_time=0.25).show_step(step))
    assert words(stack.card(1)).startswith("hanoi(1,") and stack.number == 0
    stack.show_step(stack.steps_before(4)[-1])
    assert "hanoi" not in words(stack) and stack.number == 3


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda: MoveDisk(BoardMobject(2), "AC"), "not a move"),
        (lambda: MoveDisk(BoardMobject(2), (0.5, 1)), "not a move"),
        (lambda: MoveDisk(MOVES[0], BoardMobject(2)), "BoardMobject and then the move"),
        (lambda: MoveDisk(BoardMobject(2), Move(1, 1, 0)), "no disk on B"),
        (lambda: MoveDisk(BoardMobject(2), (2, 0, 1)), "is 1, not 2"),
        (lambda: MoveDisk(BoardMobject(2), ("A", "Q")), "no peg 'Q'"),
        (lambda: FollowMove(CallTree(2), (0, 2)), "not move 1"),
        (lambda: FollowMove(MoveRuler(1).show_move(1), (2, 0)), "not move 2"),
        (lambda: BoardMobject(2).disk(3), "from 1 to 2"),
        (lambda: BoardMobject(2).show_state(Puzzle(3).start), "another puzzle"),
        (lambda: BoardMobject("three"), "no puzzle"),
        (lambda: CallTree(Puzzle(9)).call(1), "folded"),
        (lambda: CallStack(Run.from_moves(Puzzle(2), MOVES)), "move list"),
        (lambda: StateGraph(2).edge(Puzzle(2).start, Puzzle(2).goal), "No move joins"),
        (lambda: MoveRuler(Puzzle(20)), "1023"),
    ],
)
def test_a_wrong_argument_is_named(scene, wrong, message):
    with pytest.raises(HanoiError, match=message):
        scene.play(wrong())
