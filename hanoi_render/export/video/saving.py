"""From a film to its files: the video, its subtitles, and perhaps a video for each chapter."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_render.export.video import subtitles
from hanoi_render.export.video.muxer import join
from hanoi_render.export.video.worker_pool import film_chapters
from hanoi_render.files import check_writable, replacing
from hanoi_render.lecture.storyboard import Film


def save_film(film: Film, path: Path, subtitled: bool, split: bool = False) -> list[Path]:
    container = path.suffix.lower().removeprefix(".")
    texts = {".srt": subtitles.srt(film), ".vtt": subtitles.vtt(film)} if subtitled else {}
    singles = {
        path.with_stem(f"{path.stem}-{index + 1:02}-{chapter.name}"): index
        for index, chapter in enumerate(film.chapters if split else ())
    }
    paths = [path, *map(path.with_suffix, texts), *singles]
    for each in paths:
        check_writable(each)
    with replacing() as draft, TemporaryDirectory(prefix="hanoi-") as scratch:
        draft(path)
        parts = film_chapters(film, container, Path(scratch))
        join(film, parts, container, draft(path))
        for ending, text in texts.items():
            draft(path.with_suffix(ending)).write_bytes(text.encode())
        for single, index in singles.items():
            chapter = film.chapters[index]
            join(
                film._replace(title=chapter.title, chapters=[chapter]),
                [parts[index]],
                container,
                draft(single),
            )
    return paths
