"""`pigpile lab` and `app`."""

import os
import secrets
import signal
import subprocess
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote

import click

from ..files import LogError
from ..files.disk import absolute
from ..hosts.access import saved_token
from ..language import Language, say
from .common import PATH, asked_language, command, complain, tell
from .starter import copy_starter

if TYPE_CHECKING:
    from ..app.night.invitation import Address

# Its default settings keep JupyterLab from asking whether to fetch news. No option of the command does that.
JUPYTER_CONFIG = Path(__file__).parent / "jupyter"


def exec_server(arguments: list[str], folder: Path, lang: Language) -> None:
    """Run JupyterLab in place of this process, so that Ctrl-C and the exit status are its own."""
    os.environ["PIGPILE_LANG"] = lang
    # Kernels are started as "python": that must be this one, even if its environment is not activated.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    config_folders = [os.environ.get("JUPYTER_CONFIG_PATH"), str(JUPYTER_CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config_folders))
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and "--allow-root" not in arguments:
        arguments = [*arguments, "--allow-root"]  # as in a container, where there is no other user
    line = [sys.executable, "-m", "jupyterlab", *arguments]
    os.chdir(folder)
    if sys.platform == "win32":  # there, exec would leave the server running behind the prompt
        # The console sends Ctrl-C to both. If it interrupted this one, `call` would kill the server as it shuts down.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(line))
    os.execv(sys.executable, line)


@command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[DIR] [JUPYTERLAB OPTIONS]")
def lab(arguments: tuple[str, ...], lang: Language) -> None:
    options = list(arguments)
    starts_with_a_folder = bool(options) and not options[0].startswith("-")
    folder = Path(options.pop(0) if starts_with_a_folder else ".")
    copy_starter(folder, ("notebooks", "logs"), lang)
    defaults = {
        "--LabApp.default_url": f"/lab/tree/notebooks/{lang}/start.ipynb",
        # These two go to the internet, and their notices cover a widget's buttons.
        "--LabApp.news_url": "None",
        "--LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    for option, value in defaults.items():
        if not any(given.startswith(option) for given in options):
            options.append(f"{option}={value}")
    exec_server(options, folder, lang)


@command()
@click.argument("folder", type=PATH, default=".", metavar="[DIR]")
@click.option("--port", type=click.IntRange(1, 65535), default=8866, show_default=True)
@click.option("--ip", default="127.0.0.1", show_default=True)
@click.option("--theme", type=click.Choice(["light", "dark"]), default="light", show_default=True)
@click.option("--no-browser", is_flag=True)
@click.option("--renew-token", is_flag=True)
def app(
    folder: Path,
    port: int,
    ip: str,
    theme: Literal["light", "dark"],
    no_browser: bool,
    renew_token: bool,
    lang: Language,
) -> None:
    from ..app.core.runner import ThreadRunner
    from ..hosts.server import serve

    copy_starter(folder, ("logs",), lang)
    token = _token(renew=renew_token, lang=lang)

    def ready(actual_port: int, address: "Address") -> None:
        links = [f"{network.start}/?token={quote(token)}" for network in address.networks]
        if actual_port != port:
            complain(say("server.other_port", lang, wanted=port, port=actual_port))
        tell("\n  ".join([say("server.running", lang, folder=absolute(folder / "logs")), *links]))
        tell(say("server.only_here" if address.only_here else "server.for_tablet", lang))
        if not address.only_here:
            _print_qr_code(links[0])
        sys.stdout.flush()
        if not no_browser:
            ThreadRunner().start(lambda: webbrowser.open(links[0]), queue="browser")  # which may not return

    is_lang_chosen = bool(asked_language() or os.environ.get("PIGPILE_LANG"))
    page_lang = lang if is_lang_chosen else None  # with None, each page speaks its browser's
    with suppress(KeyboardInterrupt):
        serve(folder / "logs", ip=ip, port=port, token=token, lang=page_lang, theme=theme, ready=ready)
    sys.stdout.flush()
    os._exit(0)  # every move is on disk, and a thread that is making charts need not be waited for


def _token(*, renew: bool, lang: Language) -> str:
    """JUPYTER_TOKEN wins over the kept token, which is renewed all the same if that is asked for."""
    given = os.environ.get("JUPYTER_TOKEN")
    if renew:
        renewed = saved_token(renew=True)
        return given or renewed
    if given:
        return given
    try:
        return saved_token(renew=False)
    except LogError as error:
        complain(say("server.token_not_kept", lang, why=error))
        return secrets.token_hex(24)


def _print_qr_code(link: str) -> None:
    import segno

    # Half blocks make it small enough for a window, where the terminal can show them.
    has_half_blocks = (sys.stdout.encoding or "").lower() == "utf-8"
    segno.make(link, micro=False).terminal(compact=has_half_blocks, border=2)
