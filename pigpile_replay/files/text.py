"""Text files as people save them."""

import unicodedata
from pathlib import Path

from ..language import Phrase
from .errors import LogError


def decode_text(data: bytes, path: Path, megabytes: int) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or Korean Windows' CP949. Lines come back ending in LF."""
    if len(data) > megabytes * 2**20:
        raise LogError(path, None, Phrase("log.text_too_big", limit=megabytes))
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text and (encoding != "cp949" or _looks_korean(text)):
            return (
                unicodedata.normalize("NFC", text.replace("\xa0", " "))
                .lstrip("\ufeff")
                .replace("\r\n", "\n")
                .replace("\r", "\n")
            )
    raise LogError(path, None, Phrase("log.not_text"))


def _encodings(data: bytes) -> list[str]:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return ["utf-16"]
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if even or odd:
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["utf-8", "cp949"]


def _looks_korean(text: str) -> bool:
    """Western text such as "Zoë S" can happen to be valid CP949, but then it gives rare syllables."""
    letters = [letter for letter in text if not letter.isascii()]
    rare = sum(
        len(letter.encode("euc_kr", errors="ignore")) != 2 or "\u4e00" <= letter <= "\u9fff" for letter in letters
    )
    return rare * 2 <= len(letters)
