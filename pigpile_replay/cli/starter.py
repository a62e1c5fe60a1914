"""The notebooks and sample games with which `pigpile lab` and `pigpile app` start a folder."""

from contextlib import suppress
from pathlib import Path

from ..files import LogError
from ..files.disk import absolute, is_file, is_folder, write_new, writing
from ..language import LANGUAGES, Language, say
from .common import complain

PACKAGE = Path(__file__).resolve().parent.parent
STARTER = PACKAGE / "starter" if (PACKAGE / "starter").is_dir() else PACKAGE.parent  # a wheel's, or a checkout
# It lies beside the logs folder, so that it stays when that folder is moved away.
STARTED = ".pigpile-started"


def copy_starter(folder: Path, parts: tuple[str, ...], lang: Language) -> None:
    """Copy the sample games once, and the notebooks wherever they are missing, if `parts` names them.

    Samples that have been removed, renamed or moved away never come back.
    """
    logs = folder / "logs"
    with_notebooks = "notebooks" in parts
    wanted = _files_of("logs") if _needs_samples(folder, with_notebooks) else []
    if with_notebooks:
        wanted += _files_of("notebooks")
    copied = [name for name in wanted if _copy(name, folder)]
    _mark_as_started(folder)
    if copied:
        complain(say("cli.copied", lang, n=len(copied), path=folder))
    if not is_folder(logs):
        complain(say("cli.logs_gone", lang, path=absolute(logs)))
    if with_notebooks and not all(is_file(folder / name) for name in _files_of("logs")):
        complain(say("cli.samples_gone", lang))


def _needs_samples(folder: Path, with_notebooks: bool) -> bool:
    if is_file(folder / STARTED):
        return False
    if not is_folder(folder / "logs"):
        return True
    # The notebooks read the samples, so their first visit adds them to a folder of the user's own games.
    return with_notebooks and not _shows_an_earlier_start(folder)


def _shows_an_earlier_start(folder: Path) -> bool:
    """For a folder with no mark. The trash is looked through too."""
    samples = {name.name for name in _files_of("logs")}
    has_a_sample = any(path.name in samples for path in (folder / "logs").rglob("*.jsonl"))
    # The first release had its notebooks in no language's folder.
    return has_a_sample or any(is_file(folder / "notebooks" / lang / "start.ipynb") for lang in ("", *LANGUAGES))


def _mark_as_started(folder: Path) -> None:
    if not is_file(folder / STARTED):
        with suppress(LogError):  # a folder that is read-only can still be looked at
            write_new(folder / STARTED, b"While this file is here, pigpile copies no sample games.\n", sync=True)


def _files_of(part: str) -> list[Path]:
    """By their names within the starter."""
    names = [path.relative_to(STARTER) for path in (STARTER / part).rglob("*.*") if path.is_file()]
    return sorted(name for name in names if not any(step.startswith(".") for step in name.parts))


def _copy(name: Path, folder: Path) -> bool:
    """False if the folder has it already."""
    target = folder / name
    with writing(target):
        return not target.exists() and write_new(target, (STARTER / name).read_bytes())
