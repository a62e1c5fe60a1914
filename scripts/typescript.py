"""Write the TypeScript types of everything that Python and a page exchange: `make types`."""

import json
import sys
from pathlib import Path

from msgspec import inspect as kinds

from pigpile_replay.app import client, roles  # noqa: F401  they import every request and view
from pigpile_replay.app.board import saved_moments  # noqa: F401  only a notebook saves them
from pigpile_replay.app.charts import screen  # noqa: F401  no route leads to it
from pigpile_replay.app.core.messages import FromPage, Request, ToPage, View
from pigpile_replay.app.saved.screen import SavedAnswers
from pigpile_replay.app.saved.site import PlaceInSite, Site
from pigpile_replay.app.season.site_views import PageMoments
from pigpile_replay.drawing.colours import CARD_COLOURS
from pigpile_replay.engine.cards import DECK
from pigpile_replay.hosts.boot import Boot
from pigpile_replay.language import Language
from pigpile_replay.scenes.builder import Facts
from pigpile_replay.web.assets import Words

HEAD = "// Generated from the Python Structs by `make types`. Do not edit.\n"
PLAIN = {
    kinds.IntType: "number",
    kinds.FloatType: "number",
    kinds.StrType: "string",
    kinds.BoolType: "boolean",
    kinds.NoneType: "null",
    kinds.AnyType: "unknown",
    kinds.RawType: "unknown",
    kinds.CustomType: "unknown",
}


def leaves(base):
    for kind in base.__subclasses__():
        yield from leaves(kind) if kind.__subclasses__() else [kind]


class Writer:
    def __init__(self):
        self.classes = {}
        self.declared = {}

    def of(self, python_type, from_page=False):
        return self.spell(kinds.type_info(python_type), from_page)

    def spell(self, kind, from_page):
        def inner(part):
            return self.spell(part, from_page)

        match kind:
            case kinds.Metadata():
                return (kind.extra or {}).get("typescript") or inner(kind.type)
            case kinds.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case kinds.UnionType():
                return " | ".join(dict.fromkeys(map(inner, kind.types)))
            case kinds.ListType() | kinds.VarTupleType():
                item = inner(kind.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case kinds.TupleType():
                return f"[{', '.join(map(inner, kind.item_types))}]"
            case kinds.DictType():
                return f"Record<{inner(kind.key_type)}, {inner(kind.value_type)}>"
            case kinds.StructType():
                return self.declare(kind, from_page)
        return PLAIN[type(kind)]

    def declare(self, kind, from_page):
        name = kind.cls.__name__
        if name not in self.classes:
            self.classes[name] = kind.cls
            may_omit = from_page or kind.cls.__struct_config__.omit_defaults
            fields = [f'{kind.tag_field}: "{kind.tag}"'] if kind.tag else []
            for field in kind.fields:
                mark = "?" if may_omit and not field.required else ""
                fields.append(f"{field.name}{mark}: {self.spell(field.type, from_page)}")
            if kind.array_like:
                self.declared[name] = f"export type {name} = [{', '.join(fields)}];\n"
            else:
                self.declared[name] = (
                    f"export interface {name} {{\n{''.join(f'  {one};{chr(10)}' for one in fields)}}}\n"
                )
        assert self.classes[name] is kind.cls, f"two Structs are called {name}"
        return name


def saved_page(writer):
    """What `app/saved/page.py` packs: a view, and the answers of that view's feature."""
    answers = sorted(f"Partial<{writer.of(kind)}>" for kind in leaves(SavedAnswers))
    return (
        f"export interface SavedPage extends {', '.join(answers)} {{\n"
        "  view: View;\n"
        "  path: string;\n"
        "  opening: Record<string, string>;\n"
        f"  place?: {writer.of(PlaceInSite)};\n"
        f"  words?: {writer.of(Words)};\n"
        f"  lang: {writer.of(Language | None)};\n"
        "}\n"
    )


def typescript():
    writer = Writer()
    requests = sorted(leaves(Request), key=lambda kind: kind.__name__)
    unions = {
        "Request": [writer.of(kind, from_page=True) for kind in requests],
        "FromPage": writer.of(FromPage, from_page=True).split(" | "),
        "ToPage": writer.of(ToPage).split(" | "),
        "View": sorted(map(writer.of, leaves(View))),
    }
    for kind in (Boot, Facts, Site, PageMoments):
        writer.of(kind)
    replies = "".join(f"  {kind.__struct_config__.tag}: {writer.of(kind.REPLY)};\n" for kind in requests)
    parts = [f"export type {name} =\n  | " + "\n  | ".join(members) + ";\n" for name, members in unions.items()]
    parts.append(f"export interface Replies {{\n{replies}}}\n")
    parts.append(saved_page(writer))
    parts.append(f"export const CARD_COLOURS: Record<number, string> = {json.dumps(CARD_COLOURS, indent=2)};\n")
    parts.append(f"export const DECK_SIZE = {len(DECK)};\n")
    return "\n".join([HEAD, *parts, *(writer.declared[name] for name in sorted(writer.declared))])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(typescript(), encoding="utf-8")
