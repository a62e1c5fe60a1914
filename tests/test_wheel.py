import os
import subprocess
import sys
import zipfile

from scripts.installs import build_wheel
from tests.helpers import ROOT

USE = """
import pathlib, pigpile_replay as pp
from pigpile_replay.cli.servers import APP, copy_starter
copy_starter(pathlib.Path("work"), ("notebooks", "logs"), "en")
pp.lessons(), pp.replay("work/logs/simulated-01.jsonl").save_html("game.html")
print(pp.__file__, (APP / "app.ipynb").exists())
"""


def test_the_wheel_works_outside_the_checkout_and_carries_the_notebooks_and_logs(tmp_path):
    zipfile.ZipFile(build_wheel(tmp_path)).extractall(tmp_path / "site")
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    said = subprocess.check_output([sys.executable, "-c", USE], cwd=tmp_path, env=env, text=True).splitlines()[-1]
    assert said.startswith(str(tmp_path / "site")) and said.endswith("True")
    assert all((tmp_path / "work" / path.relative_to(ROOT)).exists() for path in ROOT.glob("notebooks/*.ipynb"))
