"""Ports, Ctrl-C and redirected output on Windows. Each test does here what Windows does there."""

import errno
import io
import json
import locale
import os
import subprocess
import sys

import pytest

from pigpile_replay.cli import main
from pigpile_replay.hosts import server
from pigpile_replay.language import PigPileError
from tests.helpers import ROOT, TEACHING


def refusing(monkeypatch, refusal_of):
    """Nothing listens: the port itself stands for its sockets."""

    def bind(port, _ip):
        if error := refusal_of(port):
            raise error
        return [port]

    monkeypatch.setattr(server, "bind_sockets", bind)


def reserved():
    error = PermissionError(errno.EACCES, "An attempt was made to access a socket in a way forbidden")
    error.winerror = 10013
    return error


def first_free_port(first):
    return server._listen("127.0.0.1", first)[0]  # noqa: SLF001


def test_the_search_for_a_port_goes_past_hundreds_that_are_reserved(monkeypatch):
    taken = OSError(errno.EADDRINUSE, "in use")
    refusing(monkeypatch, lambda port: reserved() if 8800 <= port < 9100 else taken if port == 9100 else None)
    assert first_free_port(8866) == 9101


@pytest.mark.parametrize(
    "refusal",
    [
        lambda port: reserved(),
        lambda port: OSError(errno.EADDRINUSE, "in use") if port < 80 + server.PORTS_TO_TRY else None,
        lambda port: PermissionError(errno.EACCES, "only root may") if port < 100 else None,
    ],
)
def test_the_search_for_a_port_still_ends(monkeypatch, refusal):
    refusing(monkeypatch, refusal)
    with pytest.raises(PigPileError, match="port 80"):
        first_free_port(80)


SLOW_TO_SHUT_DOWN = """
import os, signal, sys, time
os.kill(os.getppid(), signal.SIGINT)  # a console sends Ctrl-C to each of its processes
time.sleep(1)
print("shut down")
sys.exit(7)
"""
AS_ON_WINDOWS = """
import signal, sys
from pathlib import Path
from pigpile_replay.cli.servers import exec_server
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.platform = "win32"
exec_server([], Path(sys.argv[1]), "en")
"""


def test_ctrl_c_lets_jupyterlab_finish_shutting_down(tmp_path):
    # Were the server started in the command's place, its parent would be the tests themselves.
    only_as_a_child = f"import os\nassert os.getppid() != {os.getpid()}"
    (tmp_path / "jupyterlab.py").write_text(only_as_a_child + SLOW_TO_SHUT_DOWN)
    done = subprocess.run([sys.executable, "-c", AS_ON_WINDOWS, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (7, "shut down\n", "")


def redirected(monkeypatch, code_page, *arguments):
    """What the command writes to a file, and to a file of errors."""
    streams = [io.TextIOWrapper(io.BytesIO(), code_page, write_through=True) for _ in range(2)]
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(locale, "getpreferredencoding", lambda do_setlocale=True: code_page)
        patch.setattr(sys, "argv", ["pigpile", *map(str, arguments)])
        patch.setattr(sys, "stdout", streams[0])
        patch.setattr(sys, "stderr", streams[1])
        main()
    return [stream.buffer.getvalue() for stream in streams]


@pytest.mark.parametrize(("code_page", "written_in"), [("cp1252", "utf-8"), ("cp932", "utf-8"), ("cp949", "cp949")])
def test_redirected_output_keeps_its_korean(monkeypatch, code_page, written_in):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    assert "영희" in redirected(monkeypatch, code_page, "show", TEACHING)[0].decode(written_in)
    assert "영희.jsonl" in redirected(monkeypatch, code_page, "show", "영희.jsonl")[1].decode(written_in)


def test_redirected_json_reads_the_same_in_any_encoding(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    shown = redirected(monkeypatch, "cp1252", "show", TEACHING, "--json")[0]
    assert json.loads(shown.decode("ascii"))["seats"][0]["name"] == "철수"


def test_an_encoding_that_was_asked_for_is_kept(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert rb"\uc601" in redirected(monkeypatch, "cp1252", "show", TEACHING)[0]
