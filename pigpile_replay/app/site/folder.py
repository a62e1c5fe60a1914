"""Bringing a site's folder up to date, without touching a file that somebody else wrote or changed."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...files import LogError
from ...files.disk import is_file, is_folder, reading, writing
from ...files.in_use import when_free
from ...files.stored import LOCK_FILE, changing, delete
from ...language import Phrase
from .pseudonyms import Seatings
from .written import LIST_FILE, Written, digest_of, read_written

DRAFT = ".pigpile-draft"  # one name, so that the next run can clear away what a killed one left
MOST_NAMED = 10


@dataclass(frozen=True)
class Changes:
    written: int
    unchanged: int
    removed: int


def update_folder(site: Path, new_files: Mapping[str, Path], letters: Seatings) -> Changes:
    """`new_files` says where each file's contents wait. Either nothing stands in the way, or nothing is changed."""
    new = {file: digest_of(_contents(source)) for file, source in new_files.items()}
    _check_no_links(site, [LOCK_FILE, DRAFT])
    with changing(site):
        old = read_written(site).files
        files = sorted({*old, *new})
        _check_no_links(site, files)
        there = {file: digest_of(_contents(site / file)) for file in files if is_file(site / file)}
        to_write = [file for file in new if there.get(file) != new[file]]
        to_remove = [file for file in there if file not in new]
        _check_ours(site, to_write, to_remove, there=there, old=old, new=new)

        delete(site / DRAFT)
        # An edited file that stays goes on being known by what was written, so that it stays edited.
        to_write = [file for file in to_write if file not in there or there[file] in old[file]]
        after = Written(files={file: [new[file]] for file in new}, letters=letters)
        if to_write or to_remove:
            # The list comes first and allows both states, so that a run which is cut short can be run again.
            both = {file: [there[file]] for file in (*to_write, *to_remove) if file in there}
            both = {file: both.get(file, []) + after.files.get(file, []) for file in {*both, *new}}
            _put(site, LIST_FILE, Written(files=both, letters=after.letters).encoded())
        for file in sorted(to_write, key=lambda file: "/" not in file):  # what the first pages lead to comes first
            _put(site, file, _contents(new_files[file]))
        for file in to_remove:
            _remove(site, file)
        if not is_file(site / LIST_FILE) or digest_of(_contents(site / LIST_FILE)) != digest_of(after.encoded()):
            _put(site, LIST_FILE, after.encoded())
    return Changes(written=len(to_write), unchanged=len(new) - len(to_write), removed=len(to_remove))


def _check_no_links(site: Path, files: Iterable[str]) -> None:
    """A link may lead anywhere. Nor can a file go where a folder is, or the other way round."""
    paths = [site / file for file in files]
    for folder in sorted({path.parent for path in paths} - {site}):
        if os.path.lexists(folder) and (folder.is_symlink() or not is_folder(folder)):
            raise LogError(folder, None, Phrase("site.in_the_way"))
    for path in paths:
        if os.path.lexists(path) and (path.is_symlink() or not is_file(path)):
            raise LogError(path, None, Phrase("site.in_the_way"))


def _check_ours(
    site: Path,
    to_write: list[str],
    to_remove: list[str],
    *,
    there: Mapping[str, str],
    old: Mapping[str, list[str]],
    new: Mapping[str, str],
) -> None:
    """An edited page may stay for as long as it would be written the same."""
    in_the_way = [
        file
        for file in sorted([*to_write, *to_remove])
        if file in there and there[file] not in old.get(file, []) and [new.get(file)] != old.get(file)
    ]
    if in_the_way:
        named = ", ".join(in_the_way[:MOST_NAMED]) + (", …" if len(in_the_way) > MOST_NAMED else "")
        raise LogError(site, None, Phrase("site.not_ours", n=len(in_the_way), files=named))


def _contents(path: Path) -> bytes:
    with reading(path):
        return path.read_bytes()


def _put(site: Path, file: str, data: bytes) -> None:
    """A reader of the site never sees half a file."""
    path = site / file
    draft = site / DRAFT
    with writing(path):
        try:
            path.parent.mkdir(exist_ok=True)
            draft.write_bytes(data)
            when_free(lambda: draft.replace(path))
        finally:
            with suppress(OSError):
                draft.unlink()


def _remove(site: Path, file: str) -> None:
    path = site / file
    delete(path)
    if path.parent != site:
        with suppress(OSError):  # it has other files
            path.parent.rmdir()
