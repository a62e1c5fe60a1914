"""The figures and claims in a notebook's text, and the files in `claims/` that hold them to its cells.

A claim has its words in each language. `figures` has an expression for each number in those words, in their order,
and `holds` is an expression that must be true. They are evaluated in the kernel, after the notebook's last cell and the
file's `helpers`. A card is written in bold, as in **8**, which tells it from a figure.
"""

import re
import tomllib
from pathlib import Path

CLAIMS = Path(__file__).parent / "claims"
ENGLISH = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
KOREAN = ["두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열", "열한", "열두"]
SPELLED = {word: number for words in (ENGLISH, KOREAN) for number, word in enumerate(words, start=2)}
COUNTED = "마리|판|명|장|번|배|가지|개|라운드|게임"
NUMBER = re.compile(
    rf"\d+(?:,\d{{3}})*(?:\.\d+)?%?|\b(?:{'|'.join(ENGLISH)})\b|\b(?:{'|'.join(KOREAN)})(?= (?:{COUNTED}))", re.I
)
# Amounts that cannot be compared with a value, so the text must give digits instead.
VAGUE = re.compile(
    r"\b(half|thirds?|quarters?|twice|double|dozens?|hundreds?|thousands?|\w+teen|(twen|thir|for|fif)ty|(one|a) pig)\b"
    r"|절반|\b(반|한) 마리|\b수[십백천]|\b[둘셋넷][은이을의]?\b",
    re.I,
)
CLAIMING = re.compile(
    r"\b(best|worst|better|worse|most|mostly|least|more|less|fewer|fewest|longer|shorter|bigger|biggest|costliest"
    r"|clear|clearly|no difference|loses|pays|helps|hurts|holds)\b"
    r"|가장|제일|\b[더덜] |대부분|뚜렷|차이가 없|이득|손해(예요|였|고)|도움이",
    re.I,
)
NO_PROSE = re.compile(r"```.*?```|`.*?`|\]\(.*?\)|^1\. |\*\*(1[0-2]|[1-9])s?\*\*", re.S | re.M)
QUESTION = re.compile(r"[^.?\n]*\?")


def claims_of(name):
    return {"helpers": "", "claims": []} | tomllib.loads((CLAIMS / f"{name}.toml").read_text("utf-8"))


def text_of(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def figures_in(words):
    return NUMBER.findall(NO_PROSE.sub(" ", words))


def agrees(written, value):
    """Whether the value rounds to the figure as it is written."""
    if written.lower() in SPELLED:
        return value == SPELLED[written.lower()]
    digits = written.replace(",", "").removesuffix("%")
    decimals = len(digits.partition(".")[2])
    return f"{value * (100 if written.endswith('%') else 1):.{decimals}f}" == digits


def unheld(text, phrases):
    """The figures and claiming words that stand outside the phrases. A question's words claim nothing."""
    vague = [found[0] for found in VAGUE.finditer(NO_PROSE.sub(" ", text))]
    for phrase in phrases:
        text = text.replace(phrase, " ", 1)
    claiming = [found[0] for found in CLAIMING.finditer(QUESTION.sub(" ", NO_PROSE.sub(" ", text)))]
    return vague + figures_in(text) + claiming
