"""What a site's files are called. The names are lower-case ASCII, which every system and host takes."""

import hashlib
import re
import unicodedata
from collections.abc import Container, Iterator
from itertools import count

import msgspec
from msgspec.structs import replace

from ...engine import events as ev
from ...engine.history.results import IMPORTED
from ...engine.history.revisions import bare
from ...engine.players import name_key
from ...log import Game

FIRST_PAGE = "index.html"
GAMES_PAGE = "games.html"
MOMENTS_PAGE = "moments.html"
LEARN = "learn.html"
PUZZLES = "puzzles.html"
GAMES = "games"
LONGEST_SLUG = 24
_OF_A_SITE = re.compile(
    r"(?:index|games|moments|learn|puzzles)\.html|(?:games|players|moments|assets)/[a-z0-9][a-z0-9-]*\.(?:html|js|css|txt)"
)
_REMARKS = (ev.Noted, ev.Correction, ev.TakenBack, ev.OtherRemark)


def is_of_a_site(file: str) -> bool:
    """Whether a site can have a file with this path from its top."""
    return _OF_A_SITE.fullmatch(file) is not None


def game_file(public_id: str) -> str:
    return f"{GAMES}/{public_id}.html"


def moments_script(name: str) -> str:
    """Of the page whose file has this stem."""
    return f"moments/{name}.js"


def player_file(name: str) -> str:
    """The digest tells apart names that have the same Latin letters, or none."""
    key = name_key(name)
    latin = unicodedata.normalize("NFKD", key).encode("ascii", errors="ignore").decode()
    slug = "-".join(re.findall("[a-z0-9]+", latin))[:LONGEST_SLUG].strip("-")
    return f"players/{slug or 'player'}-{_digest(key.encode())}.html"


def public_id(game: Game, *, anonymous: bool, taken: Container[str]) -> str:
    """The id that a game has in a site. No correction changes it.

    A simulated game's own id is a digest of its seed, and an imported game's is one of its players. Whoever guessed
    those could confirm the guess from it, so where they are secret, the id is made of what was played instead.
    """
    header = game.header
    own_id_tells = anonymous or header.seed is not None or header.source == "simulated"
    digest = _digest(_as_first_played(game) if own_id_tells else game.game_id.encode())
    start = IMPORTED if game.game_id.startswith(IMPORTED) else ""  # which says that a table gave no seats
    return next(one for one in _numbered(start + digest) if one not in taken)


def _as_first_played(game: Game) -> bytes:
    """The day, the rules and the moves. A log only grows, so its lines up to the first ending stay as they are."""
    first, *lines = game.ledger.lines
    assert isinstance(first, ev.GameStarted)
    moves = []
    for line in lines:
        if not isinstance(line, _REMARKS):
            moves.append(bare(_without_words(line)))
        if isinstance(line, ev.GameEnded):
            break
    return msgspec.json.encode([day_and_time(first.started_at), first.rules, moves], order="sorted")


def day_and_time(started_at: str | None) -> str | None:
    """Without any words, since a log may have free text there."""
    found = re.match(r"\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?", started_at or "")
    return found[0] if found else None


def _without_words(event: ev.Event) -> ev.Event:
    return replace(event, **{field: None for field in ("why", "stand_in") if hasattr(event, field)})


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
