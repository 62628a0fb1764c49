"""Piper, saying one sentence at a time, and the same way every time."""

import hashlib
import json
import logging
import os
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import av
import numpy as np

from hanoi_render.support.cache import cached
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import protect
from hanoi_render.support.folders import cache_folder
from hanoi_render.voice import sound

if TYPE_CHECKING:
    from piper import PiperVoice

_SLOWER = 1.1
"""Than the voice's own pace, as the listener is also following a picture."""


class Speaker:
    """The model is loaded only when a sentence is not in the cache."""

    def __init__(self, model: Path, unwanted_sounds: str = "") -> None:
        self._unwanted = frozenset(unwanted_sounds)
        self._model, self._settings = model, Path(f"{model}.json")
        self._identity = (
            _digest(model),
            _digest(self._settings),
            version("piper-tts"),
            _SLOWER,
            unwanted_sounds,
        )

    def say(self, sentence: str) -> sound.Samples:
        speech = cached("speech", f"{self._identity} {sentence}", lambda: self._synthesize(sentence))
        return np.frombuffer(speech, "<f2").astype(np.float32)

    def _synthesize(self, sentence: str) -> bytes:
        piper = self._piper
        from piper import SynthesisConfig

        pace = piper.config.length_scale * _SLOWER
        manner = SynthesisConfig(length_scale=pace, noise_scale=0, noise_w_scale=0)
        try:
            parts = piper.phonemize(sentence)
            phonemes = [each for part in parts for each in (" ", *part) if each not in self._unwanted][1:]
            wave = piper.phoneme_ids_to_audio(piper.phonemes_to_ids(phonemes), manner)
        except ImportError as error:
            extra = {"pinyin": "zh", "japanese": "ja", "thai": "th"}.get(piper.config.phoneme_type.value)
            package = f"piper-tts[{extra}]" if extra else error.name
            raise HanoiError(
                f'The voice {self._model.stem} needs more of Piper: run pip install "{package}", '
                "or choose another --voice."
            ) from error
        except Exception as error:  # ONNX Runtime's errors have no base class of their own.
            raise HanoiError(
                f"The voice {self._model} cannot speak with the settings in {self._settings.name}: "
                "download both files again, or choose another --voice."
            ) from error
        frame = av.AudioFrame.from_ndarray(np.asarray(wave, np.float32).reshape(1, -1), "flt", "mono")
        frame.sample_rate = piper.config.sample_rate
        return sound.resampled([frame]).astype("<f2").tobytes()

    @cached_property
    def _piper(self) -> "PiperVoice":
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # Or importing it reports to Microsoft.
        import onnxruntime  # type: ignore[import-untyped]
        from piper import PiperConfig, PiperVoice

        onnxruntime.set_default_logger_severity(4)
        logging.getLogger("piper").setLevel(logging.ERROR)  # It warns of each sound that the voice lacks.
        try:
            config = PiperConfig.from_dict(json.loads(self._settings.read_bytes()))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise _damaged(self._settings) from error
        options = onnxruntime.SessionOptions()
        # Threads that spin while they wait starve a second render.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            session = onnxruntime.InferenceSession(str(self._model), options, ["CPUExecutionProvider"])
        except Exception as error:
            raise _damaged(self._model) from error
        return PiperVoice(session, config, download_dir=cache_folder())


def _digest(path: Path) -> str:
    protect(path)
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise HanoiError(
            f"Cannot read {path}: {str(error.strerror).lower()}; "
            "a voice is two files side by side, NAME.onnx and NAME.onnx.json."
        ) from error


def _damaged(path: Path) -> HanoiError:
    # A downloaded voice is a link, and deleting only that would bring the same bytes back.
    return HanoiError(f"{path.resolve()} is damaged or is no Piper voice: delete it and download it again.")
