"""The first line of an imported log: what the headings say, and the game's id."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import IMPORTED
from ..engine.options import full_rules, read_rule
from ..engine.positions.notation import plain, read_list
from .dates import read_date
from .rows import blaming
from .words import Headings


def first_line_of(path: Path, headings: Headings, players: Sequence[str]) -> ev.GameStarted:
    """Its id comes last, from `give_id`."""
    about: dict[str, Any] = {"rules": full_rules(None)}
    for name, heading in headings.items():
        with blaming(path, heading.line):
            if name == "title":
                about["title"] = heading.text
            elif name == "date":
                about["started_at"] = read_date(heading.text).isoformat()
            elif name == "rules":
                about["rules"] = full_rules(dict(read_rule(plain(rule)) for rule in read_list(heading.text)))
    return ev.GameStarted(seq=0, format=ev.FORMAT, game_id="", players=tuple(players), source="recorded", **about)


def give_id(ledger: Ledger, **more: Any) -> Ledger:
    """The id follows from the events. Notes do not make another game, and nor does `more` for the first line."""
    digest = hashlib.sha256(ev.encode(ledger.events)).hexdigest()
    ledger.header = replace(ledger.header, game_id=f"{IMPORTED}{digest[:16]}", **more)
    ledger.events[0] = ledger.header
    return ledger
