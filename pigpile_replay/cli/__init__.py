"""The `pigpile` command."""

import click

from .common import language_option, prepare_console
from .corrections import edit, remove, restore
from .help import GroupWithHelp
from .lessons import lessons, make_lesson, puzzles
from .logs import check, export, show
from .publish import publish
from .review import review
from .servers import app, lab
from .sheets import import_sheet
from .simulate import simulate
from .stats import stats


@click.group(
    cls=GroupWithHelp,
    commands=[
        app,
        lab,
        simulate,
        check,
        show,
        stats,
        export,
        publish,
        import_sheet,
        edit,
        remove,
        restore,
        review,
        lessons,
        make_lesson,
        puzzles,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pigpile-replay")
@language_option
def pigpile(lang: str | None) -> None:
    pass


def main() -> None:
    prepare_console()
    pigpile(prog_name="pigpile")
