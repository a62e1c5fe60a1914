"""Text files as people save them."""

import re
import unicodedata
from pathlib import Path

from ..language import Phrase
from .errors import LogError


def decode_text(data: bytes, path: Path, megabytes: int) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or Windows' CP949 or 1252. Lines come back ending in LF."""
    if len(data) > megabytes * 2**20:
        raise LogError(path, None, Phrase("log.text_too_big", limit=megabytes))
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text and _is_likely(text, encoding, data):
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
    if max(even, odd) * 50 > min(len(data), 2000):  # and not a stray NUL in other text
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["utf-8", "cp949", "cp1252"]


def _is_likely(text: str, encoding: str, data: bytes) -> bool:
    if encoding == "cp1252":  # it reads nearly any bytes, but other alphabets and damaged UTF-8 leave signs
        return not re.search(rb"[\xc0-\xff]{4}|[\xc2-\xc5][\x80-\xbf]|[\x80-\xff]{5}|[\x83\x86-\x89\x98]", data)
    return encoding != "cp949" or _looks_korean(text)


def _looks_korean(text: str) -> bool:
    """Western text such as "Zoë S" can happen to be valid CP949, but then it gives rare syllables."""
    letters = [letter for letter in text if not letter.isascii()]
    rare = sum(
        len(letter.encode("euc_kr", errors="ignore")) != 2 or "\u4e00" <= letter <= "\u9fff" for letter in letters
    )
    return rare * 2 <= len(letters)
