"""What an edit in one language does to a line's other languages.

The new words serve every language in which the teacher has not written that line, so no pupil is left with the old
ones. A translation that gives way is set aside, and can be put back. Two kinds of comment above the line keep track:

    # written in: en
    # set aside, ko: 여기서부터 볼게요.
    Say: Watch the pile.
"""

from collections.abc import Sequence

from msgspec import Struct

from ..language import LANGUAGES, Language
from .script import Line

_WRITTEN = "# written in: "
_SET_ASIDE = {lang: f"# set aside, {lang}: " for lang in LANGUAGES}


class Wording(Struct):
    words: dict[Language, str]
    written: set[Language]  # in the editor, by the teacher
    set_aside: dict[Language, str]

    @classmethod
    def read(cls, line: Line, above: Sequence[str]) -> "Wording":
        wording = cls({lang: line.said(lang) for lang in LANGUAGES}, written=set(), set_aside={})
        for row in above:
            if row.startswith(_WRITTEN):
                wording.written = {lang for lang in LANGUAGES if lang in row.removeprefix(_WRITTEN).split()}
            for lang, start in _SET_ASIDE.items():
                if row.startswith(start):
                    wording.set_aside[lang] = row.removeprefix(start).strip()
        return wording

    def write(self, lang: Language, words: str) -> None:
        for other in LANGUAGES:
            if other == lang or other in self.written:
                continue
            is_translation = self.words[other] != self.words[lang]
            if is_translation:
                self.set_aside[other] = self.words[other]
            self.words[other] = words
        self.words[lang] = words
        self.written.add(lang)
        self.set_aside.pop(lang, None)

    def share(self, lang: Language) -> None:
        """Let this language's words serve all, even those in which the teacher has written others."""
        self.written.clear()
        self.write(lang, self.words[lang])

    def put_back(self) -> None:
        self.words |= self.set_aside
        self.written.update(self.set_aside)
        self.set_aside = {}

    def translations(self) -> dict[str, str]:
        return {lang: words for lang, words in self.words.items() if words != self.words[LANGUAGES[0]]}

    def comments(self, above: Sequence[str]) -> list[str]:
        """The rows above the line, with ours brought up to date."""
        rows = [row for row in above if not row.startswith((_WRITTEN, *_SET_ASIDE.values()))]
        rows.append(_WRITTEN + " ".join(lang for lang in LANGUAGES if lang in self.written))
        return rows + [_SET_ASIDE[lang] + words for lang, words in self.set_aside.items() if words]
