"""`hanoi language`: lists the languages, writes a file to translate, or checks one."""

from pathlib import Path
from typing import Annotated

import typer

from hanoi_render.locales.language import LANGUAGES, SOURCE
from hanoi_render.locales.loading import load_language
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import is_foreign, replacing

EXAMPLES = {
    "hanoi language": "the bundled ones",
    "hanoi language es -o catalan.toml": "a template to translate",
    "hanoi language catalan.toml": "check it",
}


def command(
    lang: Annotated[
        str | None,
        typer.Argument(metavar="[CODE|FILE]", help="The language to start from, or a file to check."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a template, for --lang FILE.")
    ] = None,
) -> None:
    """List the languages, write the template for one of your own, or check such a file."""
    if output:
        template = load_language(lang or SOURCE).path.read_bytes()
        with replacing() as draft:
            draft(output).write_bytes(template)
            if is_foreign(output, template):
                raise HanoiError(f"Cannot write {output}: it may hold a translation; move or delete it.")
        print(output)
        return
    for language in map(load_language, [lang] if lang else LANGUAGES):
        speech = language.table("speech")
        voice = f"voice {speech['voice'].partition('@')[0]}" if speech["voice"] else "no default voice"
        print(f"{language.code}  {language.name} ({', '.join(filter(None, [language.made_by, voice]))})")
