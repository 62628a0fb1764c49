"""The `hanoi` and `render` commands: a file for each, which turns its options into calls."""

from hanoi_render.support.garbage import collecting_rarely_until_exit


@collecting_rarely_until_exit()
def hanoi() -> None:
    from hanoi_render.cli import app

    app.hanoi()


@collecting_rarely_until_exit()
def render() -> None:
    from hanoi_render.cli import app

    app.render()
