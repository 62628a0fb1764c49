"""PowerPoint: a slide of native shapes for each stop, with its notes, and Morph from one to the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import repeat
from math import ceil
from pathlib import Path
from typing import Any

from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from hanoi_render.drawing.shapes import Box, Drawing, Rect, Shape
from hanoi_render.drawing.timeline import Grouped, Stop, Timeline
from hanoi_render.drawing.transform import Transform
from hanoi_render.drawing.typeface import is_right_to_left
from hanoi_render.export.slides import master, package
from hanoi_render.export.slides.colours import scheme_of
from hanoi_render.export.slides.contents import Paths, SlideContents, contents, credits_in
from hanoi_render.export.slides.drawingml import SLIDE, ShapeWriter, xml_safe
from hanoi_render.export.slides.tree import SlideTree
from hanoi_render.locales.words import Words
from hanoi_render.support.progress import tracked

_MOST_POINTS = 7
"""On one slide of the summary."""
_MORPH = f"""<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"
    {nsdecls("p")}>
  <mc:Choice xmlns:p159="http://schemas.microsoft.com/office/powerpoint/2015/09/main" Requires="p159">
    <p:transition {package.P14} spd="med" p14:dur="700"><p159:morph option="byObject"/></p:transition>
  </mc:Choice>
  <mc:Fallback><p:transition spd="fast"><p:fade/></p:transition></mc:Fallback>
</mc:AlternateContent>"""


def write(timeline: Timeline, path: Path, fps: float) -> None:
    about, chapters, deck = timeline.about, timeline.chapters(), _Deck(timeline)
    sections = [(chapter.about.title, chapter.stop_count) for chapter in chapters]
    if about.cover:
        deck.add_cover(about.cover)
        sections.insert(0, (about.cover[0], 1))
    for index, (stop, paths) in enumerate(tracked("Drawing", _stops(timeline), timeline.stop_count)):
        deck.add_stop(stop, paths, morphs=index > 0)
    if points := [(each.about.title, each.about.summary) for each in chapters if each.about.summary]:
        heading = (about.words or Words(about.lang))("slides.heading")
        sections.append((heading, deck.add_summary(heading, points)))
    if len(sections) > 1:
        package.add_sections(deck.presentation, sections)
    package.save(deck.presentation, deck.finished, path)


def _stops(timeline: Timeline) -> Iterator[tuple[Stop, Paths]]:
    paths: Iterator[Paths] = timeline.key_paths() if isinstance(timeline, Grouped) else repeat({})
    return zip(timeline.stops(), paths, strict=False)


class _Deck:
    def __init__(self, timeline: Timeline) -> None:
        self._canvas, self._about = canvas, about = timeline.canvas, timeline.about
        self.presentation, self.finished = package.new_deck(canvas, about), dict[str, bytes]()
        to_slide = Transform.fitting(Rect(0, 0, *canvas.size), SLIDE)
        self._writer = ShapeWriter(to_slide, about.language.locale, scheme_of(canvas))
        self._slide = Rect(*to_slide.inverse.point(SLIDE[:2]), *to_slide.inverse.point(SLIDE[2:]))
        first, paths = next(_stops(timeline))
        self._credits: Drawing = credits_in(first.drawing, paths)
        master.furnish(
            self.presentation, self._writer, canvas, self._credits, self._contents(first, paths).title
        )

    def _contents(self, stop: Stop, paths: Paths) -> SlideContents:
        stop = stop._replace(title=stop.title or self._about.title)
        return contents(stop, paths, self._canvas, self._slide, self._credits)

    def add_cover(self, lines: Sequence[str]) -> None:
        def shapes(tree: SlideTree) -> Iterator[str]:
            yield tree.filled("Title", 'type="ctrTitle"', [lines[:1]])
            if lines[1:]:
                yield tree.filled("Subtitle", 'type="subTitle" idx="1"', [[line] for line in lines[1:]])

        self._add(master.COVER, shapes, self._about.description)

    def add_stop(self, stop: Stop, paths: Paths, morphs: bool) -> None:
        title, bundles = self._contents(stop, paths)
        alt = " – ".join(dict.fromkeys(filter(None, (stop.title, stop.notes or self._about.description))))

        def shapes(tree: SlideTree) -> Iterator[str]:
            # A slide cannot have alt text itself, so an unseen shape behind the picture carries it.
            unseen = Shape(Box(*self._canvas.size, 0, None), 0, 0, 0)
            yield self._writer.xml(unseen, tree.identity("alt text", paired=True)._replace(alt=alt))
            yield from map(tree.bundle, bundles)
            yield self._writer.xml(title, tree.identity("Title")._replace(is_title=True))

        self._add(master.PICTURE, shapes, stop.notes or stop.title, morphs)

    def add_summary(self, heading: str, points: Sequence[tuple[str, str]]) -> int:
        """Returns the number of its slides."""

        def shapes(title: str, some: Sequence[tuple[str, str]], tree: SlideTree) -> Iterator[str]:
            yield tree.filled("Title", 'type="title"', [[title]])
            yield tree.filled("Summary", 'idx="1"', [[name, f" – {line}"] for name, line in some])

        slides = ceil(len(points) / _MOST_POINTS)
        for index in range(slides):
            some = points[index * len(points) // slides : (index + 1) * len(points) // slides]
            title = f"{heading} ({index + 1}/{slides})" if slides > 1 else heading
            self._add(master.LIST, partial(shapes, title, some), title)
        return slides

    def _add(
        self, layout: str, shapes: Callable[[SlideTree], Iterator[str]], notes: str, morphs: bool = False
    ) -> None:
        slide = self.presentation.slides.add_slide(self.presentation.slide_layouts.get_by_name(layout))
        for each in list(slide.placeholders):
            slide.shapes.element.remove(each.element)
        tree = SlideTree(self._writer, slide)
        xml = "".join(shapes(tree)) + ("" if layout == master.COVER else tree.number(len(self.finished) + 1))
        if morphs:
            slide.element.append(parse_xml(_MORPH))
        _add_notes(slide, notes, self._writer.lang)
        # The shapes stay text: as elements they take eight times the memory, and longer to add than to make.
        end = b"</p:spTree>"
        self.finished[slide.part.partname.membername] = slide.part.blob.replace(end, xml.encode() + end)


def _add_notes(slide: Any, notes: str, lang: str) -> None:
    run = slide.notes_slide.notes_text_frame.paragraphs[0].add_run()
    run.text = xml_safe(notes)
    # python-pptx's own setter takes only the languages in its list.
    slide.notes_slide.notes_placeholder.element.xpath(".//a:r")[-1].get_or_add_rPr().set("lang", lang)
    if is_right_to_left(notes):
        slide.notes_slide.notes_placeholder.element.xpath(".//a:p")[0].get_or_add_pPr().attrib.update(
            {"algn": "r", "rtl": "1"}
        )
