"""Drive real JupyterLab in Chromium, for the browser tests, the benchmarks and the pictures."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import nbformat

from .app_driver import free_port

EXTENSION = Path(__file__).parent.parent / "pigpile_replay" / "web" / "src" / "lab"
SETTINGS = {"notebook-extension/tracker": {"windowingMode": "none"}}


@contextmanager
def serving(command: list[str], ready: str, home: Path):
    """Run one of our servers with a Jupyter home of its own, until `ready` answers."""
    for plugin, values in SETTINGS.items():
        file = home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    folders = {"JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "workspaces"}
    folders |= {"JUPYTER_CONFIG_DIR": "config", "JUPYTER_DATA_DIR": "data", "IPYTHONDIR": "ipython"}
    env = os.environ | {name: str(home / folder) for name, folder in folders.items()}
    env["JUPYTER_PREFER_ENV_PATH"] = "0"  # so that an extension in this home comes before the installed one
    with (home / "server.log").open("w") as log:
        server = subprocess.Popen(command, env=env, stdout=log, stderr=log, stdin=subprocess.DEVNULL, cwd=home)
        try:
            _wait_for(ready, server, home / "server.log")
            yield
        finally:
            server.terminate()
            server.wait(60)


def _wait_for(url: str, server: subprocess.Popen, log: Path) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(600):
        try:
            direct.open(url, timeout=30).close()
            return
        except OSError:
            if server.poll() is not None:
                break
            time.sleep(0.2)
    raise RuntimeError(f"the server did not start:\n{log.read_text()}")


@contextmanager
def running_lab(folder: Path, home: Path, python: str = sys.executable):
    port = free_port()
    token = secrets.token_hex(16)
    command = [python, "-m", "pigpile_replay", "lab", str(folder), "--lang", "en", "--no-browser", "--ip=127.0.0.1"]
    command += [f"--port={port}", f"--IdentityProvider.token={token}", "--LabApp.expose_app_in_browser=True"]
    command += ["--JupyterNotebookApp.expose_app_in_browser=True"]  # the same server has Notebook 7, if it is installed
    url = f"http://127.0.0.1:{port}"
    if python == sys.executable:  # an editable install has the extension only as it was on that day
        shutil.copytree(EXTENSION, home / "data" / "labextensions" / "pigpile-replay", dirs_exist_ok=True)
    with serving(command, f"{url}/api", home):
        yield Lab(url, token, folder)


def offline_page(browser, width=1400, height=1000, **options):
    """A page that can reach this machine alone. `page.trouble` gathers errors and outside requests."""
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(60_000)  # for its further tabs too
    page = context.new_page()
    page.trouble = []

    def block(route):
        page.trouble.append(f"outside request: {route.request.url}")
        route.abort()

    # A pattern is matched in the browser, where a function would bring every request to Python first.
    context.route(re.compile(r"^(?!http://127\.0\.0\.1:)https?:"), block)
    page.on("pageerror", lambda error: page.trouble.append(f"{error}\n{error.stack}"))
    page.on("console", lambda message: message.type == "error" and page.trouble.append(message.text))
    return page


class Lab:
    def __init__(self, url: str, token: str, folder: Path) -> None:
        self.url = url
        self.token = token
        self.folder = folder

    def open(self, page, notebook: str) -> None:
        """Open a notebook in a workspace of its own, and run all its cells."""
        page.goto(f"{self.url}/lab/workspaces/w{secrets.token_hex(4)}/tree/{notebook}?token={self.token}")
        self.run_all(page)

    def run_all(self, page) -> None:
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        self.command(page, "notebook:run-all-cells")
        page.trouble += page.evaluate(
            """jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])
                .filter((output) => output.output_type === "error").map((error) => error.traceback.join("\\n"))"""
        )

    def run(self, page, *cells: str) -> None:
        self.open(page, self.write(*cells).name)

    def write(self, *cells: str) -> Path:
        """A new notebook that imports `pp` and then has these cells."""
        name = f"n{secrets.token_hex(4)}.ipynb"
        sources = ["import pigpile_replay as pp", *cells]
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.folder / name)
        return self.folder / name

    def python(self, page, code: str) -> str:
        """Run code in the notebook's kernel, and give what it prints."""
        return page.evaluate(
            """async (code) => {
                const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code});
                let printed = "";
                future.onIOPub = ({content}) => { printed += content.text ?? content.evalue ?? ""; };
                await future.done;
                return printed.trim();
            }""",
            code,
        )

    def command(self, page, name: str, **arguments) -> None:
        """It fails after five minutes, since `evaluate` alone would wait for ever on a kernel that never answers."""
        page.evaluate(
            """([name, args]) => new Promise((done, fail) => {
                setTimeout(() => fail(new Error(`${name} did not end`)), 300_000);
                jupyterapp.commands.execute(name, args).then(() => done(null), fail);
            })""",
            [name, arguments],
        )

    def set_theme(self, page, theme: str) -> None:
        self.command(page, "apputils:change-theme", theme=f"JupyterLab {theme.title()}")
        page.wait_for_selector(f'body[data-jp-theme-light="{str(theme == "light").lower()}"]', state="attached")
        page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self, page) -> None:
        """Stop the page's kernel, so that they do not pile up."""
        page.evaluate("window.jupyterapp?.shell.currentWidget?.sessionContext?.shutdown()")
        page.context.close()
