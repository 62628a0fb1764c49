from itertools import groupby

import numpy as np

from hanoi_render import Look, Puzzle, Video
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.lecture.films import lecture_film
from tests.lecture.checks import words_in
from tests.lecture.reading import board_in, keyed, stops_of


def test_the_film_opens_on_its_title_and_then_64_disks_can_be_counted():
    film = lecture_film(Puzzle(3), "rules", Look(title="Week 4", size=(1920, 1080)), Video(captions=False))
    assert "Week 4" in words_in(next(film.frames(10)).drawing)
    temple = film.chapters()[0].beats[0].shots[-1].draw(0)
    beside_the_peg = round(keyed(temple, "peg")[0].bounds.right + 10)
    red, _, blue = np.asarray(ColourPainter(film.canvas).paint(temple), int)[:, beside_the_peg, :3].T
    # Each begins with a bright rim.
    brighter = np.diff((red + blue)[red - blue > 80], prepend=0) > 12
    assert sum(rim for rim, _ in groupby(brighter)) == 64


def test_the_cross_stands_where_the_larger_disk_came_down_on_the_smaller():
    stops = stops_of("rules", Puzzle(3, source=2, target=0))
    assert board_in(stops["rules.two"][-1]) == ((1, 2), (), (3,))
    (bounced,) = stops["rules.refused"]
    (cross,), (one,), (two,) = (
        [shape.bounds for shape in keyed(bounced, word) if shape.key.startswith(key)]
        for word, key in (("mark", "mark"), ("disk", "disk 1"), ("disk", "disk 2"))
    )
    assert cross.x == one.x == two.x and two.y < cross.y < one.y
    assert board_in(stops["rules.lost"][-1]) == ((), (), (3, 2, 1))
