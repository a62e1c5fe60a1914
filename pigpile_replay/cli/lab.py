"""`pigpile lab`."""

import os
import subprocess
import sys
from pathlib import Path

import click

from ..language import Language, say
from ..log.files import write_new, writing
from .common import command, complain

PACKAGE = Path(__file__).resolve().parent.parent


def copy_starter(folder: Path, parts: tuple[str, ...], lang: Language) -> None:
    """Copy the notebooks and sample logs where they are missing. A wheel carries them; a checkout has them."""
    starter = PACKAGE / "starter" if (PACKAGE / "starter").is_dir() else PACKAGE.parent
    copied = 0
    for source in sorted(path for part in parts for path in (starter / part).iterdir()):
        target = folder / source.relative_to(starter)
        with writing(target):
            if source.is_file() and not source.name.startswith(".") and not target.exists():
                copied += write_new(target, source.read_bytes())
    if copied:
        complain(say("cli.copied", lang, n=copied, path=folder))


def become(module: str, arguments: list[str], folder: Path, lang: Language) -> None:
    """Run a server in place of this process, so that Ctrl-C and the exit status are its own."""
    os.environ["PIGPILE_LANG"] = lang
    # Kernels are started as "python": that must be this one, even if its environment is not activated.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    if hasattr(os, "geteuid") and os.geteuid() == 0 and module == "jupyterlab" and "--allow-root" not in arguments:
        arguments = [*arguments, "--allow-root"]  # as in a container, where there is no other user
    line = [sys.executable, "-m", module, *arguments]
    os.chdir(folder)
    if os.name == "nt":  # there, exec would leave the server running behind the prompt
        sys.exit(subprocess.call(line))
    os.execv(sys.executable, line)


@command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[DIR] [JUPYTERLAB OPTIONS]")
def lab(arguments: tuple[str, ...], lang: Language) -> None:
    """Copy the notebooks and sample logs into DIR (default: here) where missing, and open JupyterLab there."""
    named = bool(arguments) and not arguments[0].startswith("-")
    folder = Path(arguments[0] if named else ".")
    copy_starter(folder, ("notebooks", "logs"), lang)
    options = list(arguments[named:])
    for option, value in (("--LabApp.default_url", "/lab/tree/notebooks/start.ipynb"), ("--LabApp.news_url", "None")):
        if not any(given.startswith(option) for given in options):
            options.append(f"{option}={value}")
    become("jupyterlab", options, folder, lang)
