"""Narrates the English lecture, and measures the speech that is decoded from the video.

Beside the voice extra it needs torch, transformers and jiwer, which the lock leaves out for their size.
"""

import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import jiwer
import numpy as np
from transformers import pipeline

from hanoi_render import Look, Puzzle, Video, save_lecture
from hanoi_render.lecture.films import lecture_film
from hanoi_render.voice.spelling import spoken_sentences

RATE, STRETCH = 16_000, 800
SAME = {"disc": "disk", "discs": "disks", "counterclockwise": "anticlockwise", "color": "colour"}


def decoded(path):
    mono = av.AudioResampler("flt", "mono", RATE)
    with av.open(path) as file:
        frames = [each for frame in file.decode(audio=0) for each in mono.resample(frame)]
    return np.concatenate([frame.to_ndarray()[0] for frame in frames])


def level(sound):
    """In dBFS, over its stretches of 50 ms that are above −40."""
    powers = (sound[: len(sound) // STRETCH * STRETCH].reshape(-1, STRETCH) ** 2).mean(axis=1)
    return 10 * np.log10(powers[powers > 1e-4].mean())


def plain(text):
    """In lower case, without punctuation, and with numbers and signs as words."""
    words = re.findall(r"\w+", " ".join(spoken_sentences(text, "en")).lower().replace("’", "'"))
    return " ".join(SAME.get(word, word) for word in words)


def main():
    video = Video(narrate=True, quality="draft")
    film = lecture_film(Puzzle(3), "", Look(), video, vary_disks=True)
    with TemporaryDirectory() as folder:
        sound = decoded(save_lecture(Puzzle(3), Path(folder, "a.mp4"), video=video, vary_disks=True)[0])
    cues = list(film.cues())
    parts = [sound[round(cue.start * RATE) :][: len(cue.sound) // 6 + RATE // 5] for cue in cues]
    print(f"{len(cues)} cues, {film.seconds // 60:.0f} min {film.seconds % 60:.0f} s")
    print(f"level from {min(map(level, parts)):.1f} to {max(map(level, parts)):.1f} dBFS")
    print(f"peak {20 * np.log10(np.abs(sound).max()):.1f} dBFS")
    print(f"first sound after {max(np.argmax(np.abs(part) > 0.01) for part in parts) / RATE:.3f} s at most")

    listener = pipeline("automatic-speech-recognition", "openai/whisper-base")
    heard = [plain(listener(part, generate_kwargs={"language": "en"})["text"]) for part in parts]
    said = [plain(cue.text) for cue in cues]
    result, misheard = jiwer.process_words(said, heard), Counter()
    for words, chunks in zip(result.references, result.alignments, strict=True):
        for chunk in (each for each in chunks if each.type != "equal"):
            misheard.update(words[chunk.ref_start_idx : chunk.ref_end_idx])
    for cue, one, other in zip(cues, said, heard, strict=True):
        if one != other:
            print(f"{cue.name}: {other}")
    print(f"{result.wer:.1%} errors in {sum(map(len, result.references))} words")
    print(f"{sum(map(str.__eq__, said, heard))} cues word for word; misheard most: {misheard.most_common(6)}")


if __name__ == "__main__":
    main()
