"""A site's list of the files that were written there. Only a file that is on it, and unchanged, is ever replaced."""

import hashlib
import json
import os
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ...files import LogError
from ...files.disk import is_file, read_bytes
from ...files.json_text import checked_format, decode_json
from ...files.limits import MAX_MEGABYTES
from ...files.text import decode_text
from ...language import Phrase
from .layout import is_of_a_site

LIST_FILE = "pigpile-site.json"
FORMAT = 1
Letter = Annotated[str, Meta(pattern=r"\A[A-Z]{1,4}\Z")]


class Written(Struct, kw_only=True):
    """It is published with the site, so it holds nothing that the pages do not."""

    format: int = FORMAT
    files: dict[str, list[str]]  # a file's digest, by its path. During a run, the old one and the new
    letters: dict[str, list[Letter]] = {}  # of an anonymous site: each game's players, by the game's public id

    def encoded(self) -> bytes:
        return (json.dumps(msgspec.to_builtins(self), indent=1, sort_keys=True) + "\n").encode()


def digest_of(data: bytes) -> str:
    """Git on Windows changes the line ends, which is no edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:32]


def read_written(site: Path) -> Written:
    path = site / LIST_FILE
    if not os.path.lexists(path):
        return Written(files={})
    if os.path.islink(path) or not is_file(path):  # noqa: PTH114
        raise LogError(path, None, Phrase("site.in_the_way"))
    text = decode_text(read_bytes(path), path, megabytes=MAX_MEGABYTES)
    checked_format(text, FORMAT, path, "site.bad_list")
    written = decode_json(text, Written, path, "site.bad_list")
    for file in written.files:
        if not is_of_a_site(file):
            raise LogError(path, None, Phrase("site.bad_list", why=Phrase("site.not_a_page", file=file[:60])))
    return written
