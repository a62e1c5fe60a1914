"""Particles that agree with the word before them: 철수가, 민준이, 3을, 5를."""

import re
import unicodedata

# Names in Latin letters, by how they are usually read in Korean: Ben 벤, Jack 잭, Mark 마크.
_LATIN_CLOSED = re.compile(r"(?:[mn]|[aeiouy][mn]e|ng|ck|[aeiou][pb]|[aeiou]tt)$")
_LATIN_RIEUL = re.compile(r"le?$")


_FINALS = 28  # each Korean syllable comes with no final consonant, and then with each of 27
_FINAL_RIEUL = 8


def with_particle(word: str, pair: str) -> str:
    """`pair` is the form after a consonant, a slash, and the form after a vowel: "이/가"."""
    closed, opened = pair.split("/")
    ending = _ending(word)
    if ending is None:
        return f"{word}{closed}({opened})"
    if opened == "ㄹ" and ending == "vowel":  # only after a verb's stem, whose last syllable it joins: 내, 낼
        return word[:-1] + chr(ord(word[-1]) + _FINAL_RIEUL)
    counts_as_vowel = ending == "rieul" and closed == "으로"
    if ending == "vowel" or counts_as_vowel:
        return word + opened
    return word + closed


def _ending(word: str) -> str | None:
    """Only the last of several words counts: "A, B" ends as "B" does, and not as "Ab"."""
    parts = unicodedata.normalize("NFKC", word).lower().split()
    spoken = ("".join(filter(str.isalnum, part)) for part in reversed(parts))
    letters = next(filter(None, spoken), "")
    if not letters:
        return None
    last = letters[-1]
    if "가" <= last <= "힣":
        return _syllable_ending(last)
    if last in "0123456789":
        return _digit_ending(last)
    return _latin_ending(letters)


def _syllable_ending(syllable: str) -> str:
    final = (ord(syllable) - ord("가")) % _FINALS
    if final == 0:
        return "vowel"
    return "rieul" if final == _FINAL_RIEUL else "consonant"


def _digit_ending(digit: str) -> str:
    """As the digit is read: 일, 칠 and 팔; 이, 사, 오 and 구."""
    if digit in "178":
        return "rieul"
    return "vowel" if digit in "2459" else "consonant"


def _latin_ending(letters: str) -> str | None:
    latin = unicodedata.normalize("NFD", letters)
    latin = "".join(letter for letter in latin if not unicodedata.combining(letter))
    if not latin[-1:].isascii():
        return None
    if _LATIN_RIEUL.search(latin) or latin == "r":
        return "rieul"
    return "consonant" if _LATIN_CLOSED.search(latin) else "vowel"
