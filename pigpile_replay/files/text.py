"""Text files as people save them. chardet names the encoding, and a reading that it is not sure of is a question."""

import re
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from ..language import Phrase
from .errors import LogError

if TYPE_CHECKING:
    from chardet import DetectionDict

# A table has few letters to go by, so each further encoding makes these less sure.
WESTERN = ("cp1252", "mac-roman")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", *WESTERN)
# These three can decode nearly any bytes. Damaged UTF-8 and other encodings get less confidence from chardet than this.
LEAST_CONFIDENCE = {"cp949": 0.11, "cp1252": 0.012, "mac-roman": 0.012}
LEAST_LEAD = 1.5  # times the confidence in the next best encoding
MOST_SHOWN = 8  # words
LONGEST_SHOWN = 30  # characters


class Decoded(Struct, frozen=True):
    """A file's text, with lines ending in LF. Unless it `is_sure`, the letters beyond ASCII may be garbled."""

    text: str
    is_sure: bool = True

    def words_in_doubt(self) -> list[str]:
        """Those with a letter beyond ASCII, each once."""
        words = re.findall(r"[^\s,;|\"]+", self.text)
        return [word for word in dict.fromkeys(words) if not word.isascii()]

    def first_line_in_doubt(self) -> int | None:
        lines = enumerate(self.text.split("\n"), 1)
        return next((number for number, line in lines if not line.isascii()), None)

    def examples(self) -> str:
        """Some of the words in doubt, for the user to judge."""
        return ", ".join(word[:LONGEST_SHOWN] for word in self.words_in_doubt()[:MOST_SHOWN])


def decode_text(data: bytes, path: Path, megabytes: int) -> str:
    """For a file about which the user cannot be asked, so that a doubtful reading is refused."""
    decoded = decode(data, path, megabytes)
    if not decoded.is_sure:
        cause = Phrase("log.doubtful_text", words=decoded.examples())
        raise LogError(path, decoded.first_line_in_doubt(), cause)
    return decoded.text


def decode(data: bytes, path: Path, megabytes: int) -> Decoded:
    """From whichever of `ENCODINGS` fits best."""
    import chardet  # slow to import

    most_bytes = megabytes * 2**20
    if len(data) > most_bytes:
        raise LogError(path, None, Phrase("log.text_too_big", limit=megabytes))
    guesses = chardet.detect_all(
        _sample(data), ignore_threshold=True, include_encodings=ENCODINGS, max_bytes=most_bytes, compat_names=False
    )
    encoding = guesses[0]["encoding"]
    not_text = LogError(path, None, Phrase("log.not_text"))
    if encoding is None:
        raise not_text
    try:
        text = _tidied(data.decode(encoding))
    except UnicodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return Decoded(text, is_sure=text.isascii() or _is_beyond_doubt(guesses, data))


def _is_beyond_doubt(guesses: "list[DetectionDict]", data: bytes) -> bool:
    """chardet's own threshold suits prose, and would put nearly every table in a code page in doubt."""
    best, *others = guesses
    if best["encoding"] not in LEAST_CONFIDENCE:  # Unicode checks itself
        return True
    is_likely = best["confidence"] >= LEAST_CONFIDENCE[best["encoding"]]
    # The Windows-1252 of "Renée" is nearly as good as Mac Roman, where it is "RenÈe".
    is_well_ahead = all(best["confidence"] >= LEAST_LEAD * other["confidence"] for other in others)
    # With one bad byte, the UTF-8 of "Ángel" passes for Mac Roman.
    may_be_damaged_utf8 = best["encoding"] in WESTERN and not data.decode("utf-8", errors="ignore").isascii()
    return is_likely and is_well_ahead and not may_be_damaged_utf8


def _sample(data: bytes) -> bytes:
    """Each cell that is not ASCII, once. Rows of numbers and repeated names mislead chardet, which expects prose."""
    if b"\0" in data:  # UTF-16 cannot be cut up by bytes
        return data
    cells = dict.fromkeys(re.split(rb'[,;:=|"\t\r\n]', data))
    return b"".join(b" %b " % cell for cell in cells if not cell.isascii())


def _tidied(text: str) -> str:
    text = unicodedata.normalize("NFC", text.replace("\xa0", " ")).lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")
