"""Every sentence, in English and Korean, by key."""

from .catalog import LANGUAGES, Language, catalog, choose_language, words
from .errors import PigPileError
from .phrases import Listed, Phrase, Speakable, say

__all__ = [
    "LANGUAGES",
    "Language",
    "Listed",
    "Phrase",
    "PigPileError",
    "Speakable",
    "catalog",
    "choose_language",
    "say",
    "words",
]
