"""Particles that agree with the word before them: 철수가, 민준이, 3을, 5를."""

import re
import unicodedata

# Names in Latin letters, by how they are usually read in Korean: Ben 벤, Jack 잭, Mark 마크.
_LATIN_CLOSED = re.compile(r"(?:[mn]|[aeiouy][mn]e|ng|ck|[aeiou][pb]|[aeiou]tt)$")
_LATIN_RIEUL = re.compile(r"le?$")


def with_particle(word: str, pair: str) -> str:
    """`pair` is the form after a consonant, a slash, and the form after a vowel: "이/가"."""
    closed, opened = pair.split("/")
    ending = _ending(word)
    if ending is None:
        return f"{word}{closed}({opened})"
    if ending == "vowel" or (ending == "rieul" and closed == "으로"):
        return word + opened
    return word + closed


def _ending(word: str) -> str | None:
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", word).lower()))
    if not letters:
        return None
    last = letters[-1]
    if "가" <= last <= "힣":
        return {0: "vowel", 8: "rieul"}.get((ord(last) - ord("가")) % 28, "consonant")
    if last in "0123456789":
        return "rieul" if last in "178" else "vowel" if last in "2459" else "consonant"
    latin = unicodedata.normalize("NFD", letters)
    latin = "".join(letter for letter in latin if not unicodedata.combining(letter))
    if not latin[-1:].isascii():
        return None
    if _LATIN_RIEUL.search(latin) or latin == "r":
        return "rieul"
    return "consonant" if _LATIN_CLOSED.search(latin) else "vowel"
