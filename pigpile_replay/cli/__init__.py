"""The `pigpile` command."""

import click

from .. import __version__
from .common import language_option, prepare_console
from .lab import lab
from .logs import check, export, show
from .simulate import simulate
from .stats import stats


@click.group(
    commands=[lab, simulate, check, show, stats, export], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__)
@language_option
def pigpile(lang: str | None) -> None:
    """Replay, chart and study games of Pig Pile."""


def main() -> None:
    prepare_console()
    pigpile(prog_name="pigpile")
