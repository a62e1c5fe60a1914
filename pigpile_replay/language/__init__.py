"""Every sentence, in English and Korean, by key."""

from .catalog import LANGUAGES, Language, catalog, choose_language, words
from .errors import PigPileError, bad_choice
from .phrases import Listed, Phrase, Speakable, Text, for_a_screen, in_every_language, say, usual_names

__all__ = [
    "LANGUAGES",
    "Language",
    "Listed",
    "Phrase",
    "PigPileError",
    "Speakable",
    "Text",
    "bad_choice",
    "catalog",
    "choose_language",
    "for_a_screen",
    "in_every_language",
    "say",
    "usual_names",
    "words",
]
