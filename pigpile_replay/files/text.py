"""Text files as people save them."""

import re
import unicodedata
from pathlib import Path

from ..language import Phrase
from .errors import LogError

# A table has few letters to go by, so each further encoding makes these less sure.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252", "mac-roman")


def decode_text(data: bytes, path: Path, megabytes: int) -> str:
    """From any of `ENCODINGS`. Lines come back ending in LF."""
    import chardet  # slow to import

    if len(data) > megabytes * 2**20:
        raise LogError(path, None, Phrase("log.text_too_big", limit=megabytes))
    encoding = chardet.detect(_sample(data), include_encodings=ENCODINGS, max_bytes=megabytes * 2**20)["encoding"]
    not_text = LogError(path, None, Phrase("log.not_text"))
    if encoding is None:
        raise not_text
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    text = unicodedata.normalize("NFC", text.replace("\xa0", " ")).lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _sample(data: bytes) -> bytes:
    """Each cell that is not ASCII, once. Rows of numbers and repeated names mislead chardet, which expects prose."""
    if b"\0" in data:  # UTF-16 cannot be cut up by bytes
        return data
    cells = dict.fromkeys(re.split(rb"[,;\t\r\n]", data))
    return b"".join(b" %b " % cell for cell in cells if not cell.isascii())
