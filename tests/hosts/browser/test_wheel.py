import json
import os
import subprocess
import sys
import tarfile
import zipfile

from scripts.installs import run_both_hosts
from tests.helpers import ROOT


def test_a_wheel_built_from_the_sdist_runs_both_hosts_outside_the_checkout(browser, tmp_path, monkeypatch):
    def build(kind, source, **options):
        command = [sys.executable, "-m", "hatchling", "build", "--target", kind, "--directory", tmp_path / kind]
        subprocess.run(command, cwd=source, check=True, capture_output=True, **options)
        return next((tmp_path / kind).iterdir())

    # From a copy, so that the build cannot change the bundles under tests that run meanwhile.
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            copy = tmp_path / "checkout" / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes((ROOT / name).read_bytes())
    with tarfile.open(build("sdist", tmp_path / "checkout")) as sdist:
        sdist.extractall(tmp_path / "unpacked", filter="data")
    wheel = build("wheel", next((tmp_path / "unpacked").iterdir()), env=os.environ | {"PATH": ""})
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    assert not list((tmp_path / "site").rglob("*.ts"))
    built = tmp_path / "site" / "pigpile_replay" / "web" / "dist"
    notices = {script.stem: script.with_suffix(".licences.txt").read_text("utf-8") for script in built.glob("*.js")}
    assert "University of Washington" in notices.pop("vega")
    with_preact = {name for name, text in notices.items() if "preact" in text}
    assert with_preact == {"notebook", "saved", "saved-charts", "server"}
    (extension,) = (tmp_path / "site").glob("*.data/data/share/jupyter/labextensions/pigpile-replay")
    assert (extension / json.loads((extension / "package.json").read_text())["jupyterlab"]["_build"]["load"]).is_file()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    where = [sys.executable, "-c", "import pigpile_replay; print(pigpile_replay.__file__)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(tmp_path / "site"))
    run_both_hosts(sys.executable, tmp_path, browser)
    shipped = [path.relative_to(ROOT) for path in ROOT.glob("notebooks/*/[!.]*")]
    assert len(shipped) > 15
    assert [name for name in shipped if not (tmp_path / "lab" / name).exists()] == []
