"""When two names are the same."""

import unicodedata


def name_key(name: str) -> str:
    """Equal for names that differ only by case, outer spaces or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()
