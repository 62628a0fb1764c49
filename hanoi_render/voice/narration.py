"""From captions to clips: spell, speak, trim, level, join."""

from collections.abc import Mapping
from pathlib import Path

from hanoi_render.support.progress import progress
from hanoi_render.voice import sound
from hanoi_render.voice.speaker import Speaker
from hanoi_render.voice.speech import speech_of
from hanoi_render.voice.spelling import spoken_sentences
from hanoi_render.voice.voices import choose_voice, find_model

_BETWEEN_SENTENCES = sound.clip(sound.silence(0.3))


def narrate(lines: Mapping[str, str], lang: str, voice: str | Path | None) -> dict[str, bytes]:
    speaker = Speaker(find_model(choose_voice(voice, lang)), speech_of(lang).unwanted_sounds)
    clips, done = {}, 0
    with progress("Speaking", sum(map(len, lines.values()))) as report:
        for name, line in lines.items():
            said = [sound.trimmed(speaker.say(sentence)) for sentence in spoken_sentences(line, lang)]
            clips[name] = _BETWEEN_SENTENCES.join(sound.clip(sound.levelled(s)) for s in said if len(s))
            done += len(line)
            report(done)
    return clips
