"""How a text comes out in a picture or a terminal: which letters cannot be shown, and how wide the rest are."""

import re

# Tabs and line breaks are valid, and a chart may use them.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def spelled_out(text: str) -> str:
    """With each control character written as <U+0007>, since XML cannot hold one."""
    return UNPRINTABLE.sub(lambda found: f"<U+{ord(found[0]):04X}>", text)


def width_of(text: str) -> int:
    """In Latin letters. A Korean letter or an emoji takes two, an accent none, and a control character one."""
    from wcwidth import wcswidth  # slow to import

    return wcswidth(_CONTROL.sub(" ", text))
