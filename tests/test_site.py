"""scripts/make_site.py, with the lecture cut short."""

import importlib.util
import re
from functools import partial
from pathlib import Path

import pytest

from hanoi_render import Video
from hanoi_render.locales.language import LANGUAGES


@pytest.mark.slow
def test_every_link_of_the_site_leads_to_a_file_of_its_own(tmp_path):
    spec = importlib.util.spec_from_file_location("site_", Path(__file__).parents[1] / "scripts/make_site.py")
    spec.loader.exec_module(site := importlib.util.module_from_spec(spec))
    site.save_lecture = partial(
        site.save_lecture, chapters="plateau", video=Video(clip="0:1", questions=False)
    )
    site.write_front_pages(tmp_path, list(LANGUAGES))
    site.write_files(tmp_path / "ru", "ru")
    front = (tmp_path / "ru.html").read_text("utf-8")
    links = set(re.findall(r'(?:href|src)="(?!data:)([^"]+)"', front))
    assert {"index.html", "zh.html", "ru/game.html", "ru/lecture.pptx", "pictures/hanoi-4.gif"} <= links
    assert all((tmp_path / link).is_file() for link in links) and "Лекция" in front
