"""Joining the ES modules into one, since a widget or a saved page cannot import from files."""

import re
from functools import cache
from pathlib import Path

from ..language import LANGUAGES, words

HERE = Path(__file__).resolve().parent
_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)


@cache
def script(entry: str) -> str:
    """The module `js/entries/ENTRY.js` with all that it imports, each in a scope of its own."""
    names: dict[Path, str] = {}
    modules: list[str] = []

    def linked(path: Path) -> str:
        source = _COMMENT.sub("", path.read_text(encoding="utf-8"))
        return _IMPORT.sub(lambda found: f"const {{{found[1]}}} = {module(path.parent / found[2])};", source)

    def module(path: Path) -> str:
        path = path.resolve()
        if path not in names:
            source = linked(path)
            names[path] = f"module{len(names)}"
            exports = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", source)
            modules.append(f"const {names[path]} = (() => {{\n{body}return {{ {exports} }};\n}})();\n")
        return names[path]

    main = linked(HERE / "js" / "entries" / f"{entry}.js")
    return "".join(modules) + main


@cache
def style(*sheets: str) -> str:
    return "".join((HERE / "css" / f"{name}.css").read_text(encoding="utf-8") for name in ("base", *sheets))


def browser_words(*areas: str) -> dict[str, dict[str, str]]:
    """Every language's words, so that switching needs no Python."""
    return {
        lang: {key: text for area in ("ui", *areas) for key, text in words(area, lang).items()} for lang in LANGUAGES
    }
