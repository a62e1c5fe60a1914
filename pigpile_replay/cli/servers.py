"""`pigpile lab` and `app`."""

import os
import secrets
import subprocess
import sys
from pathlib import Path

import click

from ..language import Language, say
from ..log.files import write_new, writing
from .common import PATH, command, complain

PACKAGE = Path(__file__).resolve().parent.parent
APP = PACKAGE / "web" / "jupyter"


def copy_starter(folder: Path, parts: tuple[str, ...], lang: Language) -> None:
    """Copy the notebooks and sample logs where they are missing. A wheel carries them; a checkout has them."""
    starter = PACKAGE / "starter" if (PACKAGE / "starter").is_dir() else PACKAGE.parent
    copied = 0
    for source in sorted(path for part in parts for path in (starter / part).rglob("[!.]*.*")):
        target = folder / source.relative_to(starter)
        with writing(target):
            if ".ipynb_checkpoints" not in source.parts and source.is_file() and not target.exists():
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


@command()
@click.argument("folder", type=PATH, default=".", metavar="[DIR]")
@click.option("--port", type=click.IntRange(1, 65535), default=8866, show_default=True)
@click.option("--ip", default="127.0.0.1", show_default=True, help="Another address lets other devices in.")
@click.option("--theme", type=click.Choice(["light", "dark"]), default="light", show_default=True)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def app(folder: Path, port: int, ip: str, theme: str, no_browser: bool, lang: Language) -> None:
    """Serve Games, Learn, Play, Record and Season as a page with no code, over the games in DIR/logs."""
    if not (folder / "logs").is_dir():
        copy_starter(folder, ("logs",), lang)
    os.environ["PIGPILE_LOGS"] = str((folder / "logs").absolute())
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(APP), os.environ.get("JUPYTER_PATH")]))
    os.environ["JUPYTER_TOKEN"] = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)  # never none
    options = [str(APP / "app.ipynb"), "--Voila.auto_token=True", "--template=pigpile", f"--theme={theme}"]
    options += [f"--port={port}", f"--Voila.ip={ip}", *["--no-browser"] * no_browser]
    # A closed tab's kernel must end, or it would hold on to the log that it was writing.
    options += ["--MappingKernelManager.cull_idle_timeout=120", "--MappingKernelManager.cull_interval=20"]
    become("pigpile_replay.cli.app_server", options, folder, lang)
