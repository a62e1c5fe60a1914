"""Run `pigpile app` for the tests, the benchmarks and the pictures."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RunningApp:
    """The real command over `home`/logs, with `home`/data for its data folder. Further names are variables to set."""

    def __init__(self, home: Path, *options: str, python: str = sys.executable, port: int = 0, **variables: str):
        self.home = home
        self.logs = home / "logs"
        self.port = port or free_port()
        self._command = [python, "-m", "pigpile_replay", "app", str(home), "--no-browser", *options]
        unset = ("PIGPILE_LANG", "JUPYTER_TOKEN")
        self._env = {name: value for name, value in os.environ.items() if name not in unset}
        self._env |= {"PIGPILE_DATA": str(home / "data"), "PYTHONUTF8": "1", **variables}
        home.mkdir(parents=True, exist_ok=True)

    def start(self) -> None:
        with (self.home / "server.log").open("a") as log:
            command = [*self._command, f"--port={self.port}"]
            self.process = subprocess.Popen(
                command, env=self._env, cwd=self.home, stdout=subprocess.PIPE, stderr=log, encoding="utf-8"
            )
        for line in self.process.stdout:
            found = re.search(r"http://\S+:(\d+)/\?token=(\S+)", line)
            if found:
                self.port = int(found[1])
                self.token = found[2]
                return
        raise RuntimeError(f"the app did not start:\n{self.said}")

    @property
    def said(self) -> str:
        """What it has written to stderr."""
        return (self.home / "server.log").read_text("utf-8")

    def link(self, path: str = "/", port: int = 0) -> str:
        return f"http://127.0.0.1:{port or self.port}{path}{'&' if '?' in path else '?'}token={self.token}"

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def __enter__(self) -> "RunningApp":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait(60)
