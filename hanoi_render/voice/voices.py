"""Finds a Piper voice's model: the user's own file, or one downloaded once from Hugging Face."""

import errno
import logging
import re
from pathlib import Path
from typing import Any

import huggingface_hub as hub
from huggingface_hub import constants
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError
from huggingface_hub.utils.tqdm import tqdm

from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.progress import progress
from hanoi_render.voice.speech import speech_of

_REPOSITORY = "rhasspy/piper-voices"
_CATALOGUE = f"https://huggingface.co/{_REPOSITORY}"
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO)
_NAME = re.compile(r"((([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high))(?:@(\w[\w.]*))?")
_CARD = "MODEL_CARD"


def choose_voice(voice: str | Path | None, lang: str) -> str | Path:
    """The user's voice or the language's default, with a word on what is due when the video is published."""
    speech = speech_of(lang)
    default = speech.voice.partition("@")[0]
    if not (voice or default):
        raise HanoiError(
            f"The language {lang} has no default voice. {speech.licence} "
            f"Give --voice a name from {_CATALOGUE} or an .onnx file, or use --recordings."
        )
    if voice and voice not in (default, speech.voice):
        log.info(f"Before you publish, read the licence of the voice {voice}, in its {_CARD}.")
        return voice
    if speech.credit:
        log.warning(f"Wherever you publish this narration, give this credit: {speech.credit}")
    return speech.voice


def find_model(voice: str | Path) -> Path:
    """The .onnx file of NAME, NAME@REVISION or a path. Its settings are beside it, in NAME.onnx.json."""
    if parts := _NAME.fullmatch(str(voice)):
        name, locale, lang, speaker, quality, revision = parts.groups()
        return _fetched(name, f"{lang}/{locale}/{speaker}/{quality}", revision)
    path = Path(voice)
    if path.suffix.lower() == ".json":
        return path.with_suffix("")
    if path.suffix.lower() == ".onnx":
        return path
    raise HanoiError(
        f"There is no voice {str(voice)!r}: give --voice an .onnx file, "
        f"or a name like en_GB-cori-high from {_CATALOGUE}."
    )


def _fetched(name: str, folder: str, revision: str | None) -> Path:
    model = f"{folder}/{name}.onnx"
    files = f"{model}.json", model
    # The hub itself looks only in the newest revision, which another voice's download moves on.
    snapshots = Path(constants.HF_HUB_CACHE, f"models--{_REPOSITORY.replace('/', '--')}", "snapshots")
    for snapshot in sorted(snapshots.glob(revision or "*")):
        if all((snapshot / file).is_file() for file in files):
            return snapshot / model
    try:
        paths = [_download(file, revision, f"Downloading {name}") for file in files]
    except Exception as error:  # The hub passes on the errors of whichever HTTP library it uses.
        raise _failed_download(name, revision, error) from error
    log.info("Downloaded the voice %s; from now on it works offline.", name)
    try:
        log.info("Its licence is in %s.", _download(f"{folder}/{_CARD}", revision, f"Downloading {_CARD}"))
    except Exception:  # Some mirrors hold only the models.
        log.warning(f"Its {_CARD} could not be downloaded: read it at {_CATALOGUE}/tree/main/{folder}.")
    return paths[1]


def _failed_download(name: str, revision: str | None, error: Exception) -> HanoiError:
    answer = error if isinstance(error, HfHubHTTPError) else error.__cause__
    status = answer.response.status_code if isinstance(answer, HfHubHTTPError) else None
    if status == 404 and revision:
        return HanoiError(
            f"Revision {revision[:7]} of {_CATALOGUE} has no voice {name!r}: "
            f"--voice {name}@main takes the newest, whose licence may differ."
        )
    if status == 404:
        return HanoiError(f"There is no voice {name!r}: choose one from {_CATALOGUE}.")
    if status:
        problem = f"the server answered {status}; try again later"
    elif isinstance(error, LocalEntryNotFoundError):  # The hub's word for a request that got no answer.
        problem = "Hugging Face cannot be reached; connect to the internet this once"
    elif isinstance(error, OSError) and (error.filename or error.errno in _DISK_ERRORS):
        place = error.filename or constants.HF_HUB_CACHE
        problem = f"{place} cannot be written ({error.strerror}); set HF_HOME to a folder with room"
    else:  # The hub's Xet client raises the same type for a full disk and for a lost connection.
        problem = f"it stopped part way ({' '.join(str(error).split())}); mend that and try again"
    return HanoiError(f"Cannot download the voice {name}: {problem}, or give --voice an .onnx file.")


def _download(file: str, revision: str | None, label: str) -> Path:
    percent = 0

    class Bar(tqdm):
        """Takes the place of the hub's bars, of which one file can have two."""

        def __init__(self, **options: Any) -> None:
            super().__init__(**{**options, "disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            nonlocal percent
            self.n += n or 0
            percent = max(percent, int(100 * self.n / self.total) if self.total else 0)
            report(percent)

    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.CRITICAL)  # It would print every retry, and advice to get an account.
    try:
        with progress(label, 100) as report:
            return Path(hub.hf_hub_download(_REPOSITORY, file, revision=revision, tqdm_class=Bar))
    finally:
        logger.setLevel(level)
