"""A club that has one of everything which a site must count, or leave out. Every secret is a word of its own."""

import base64
import gzip
import html
import json
import re
import shutil
from urllib.parse import unquote

import pigpile_replay as pp
from tests.club.made_up import by_rounds, rounds, totals
from tests.helpers import ROOT, add_note, lines_of, save_as, write_lines

MEMBERS = ["Wrenna", "Otisse", "다온별"]
SEED = 918_273_645
NAMES = [*MEMBERS, "Guestina", "Robotta", "Robotto", "Quokka cup", "Numbat club", "Dingo final"]
NOTES = ["platypus remark", "Annotatrix", "wombat dropped cards"]
NEVER = {
    "an unfinished game": ["Unfinny", "Echidna night"],
    "a game in the trash": ["Trashley"],
    "a fork": ["Forkwell"],
    "a lesson's game": ["Lessonia"],
    "a simulated game beside real ones": ["Simulina"],
    "a note that was replaced": ["withdrawn remark"],
    "what a correction replaced": ["Wrongname", "Wrong title"],
    "an alias": ["Otiis"],
    "a seed": [str(SEED)],
    "a game's own id": ["own-id-"],
    "a path": ["secret-folder", "secret-file"],
}


def one_round(club, number, players=MEMBERS, **header):
    game = pp.simulate(list(players), number, rules={"rounds": 1})
    about = {"game_id": f"own-id-{number}", "source": "recorded", "bots": None, "seed": None}
    about["started_at"] = f"2026-03-{number:02}T19:00:00+09:00"
    return pp.load(save_as(game, club.folder / f"secret-file-{number}.jsonl", **about | header))


def whole_club(top):
    club = pp.Library(top / "secret-folder")
    noted = one_round(club, 1, ["Wrongname", *MEMBERS[1:]], title="Wrong title")
    add_note(noted, 9, "withdrawn remark", "Annotatrix")
    add_note(pp.load(noted.path), 9, "platypus remark", "Annotatrix")
    club.edit(noted, title="Quokka cup", rename={"Wrongname": "Wrenna"})
    shutil.copy(noted.path, club.folder / "secret-file-1 (conflicted copy).jsonl")

    twice = one_round(club, 2, ["Otiis", "Guestina", "Wrenna"])
    save_as(twice, club.folder / "secret-file-twin.jsonl", game_id="own-id-twin")
    club.merge("Otiis", "Otisse")

    one_round(club, 3, ["Wrenna", "Robotta", "Robotto"], source="played", seed=SEED, bots=[None, "steady", "wrennas"])
    unfinished = one_round(club, 4, ["Unfinny", *MEMBERS[1:]], title="Echidna night")
    write_lines(unfinished.path, lines_of(unfinished.path)[:30])
    club.remove(one_round(club, 5, ["Trashley", *MEMBERS[1:]]))
    one_round(club, 6, ["Forkwell", *MEMBERS[1:]], source="played", forked_from={"game_id": "own-id-1", "seq": 9})
    one_round(club, 7, ["Lessonia", *MEMBERS[1:]], source="lesson")
    one_round(club, 8, ["Simulina", *MEMBERS[1:]], source="simulated", seed=8)
    _with_a_declaration(club)

    club.add_totals(totals(rounds(1, size=3), MEMBERS), date="2026-03-10", title="Dingo final")
    table = top / "secret-file.csv"
    table.write_text(by_rounds(("2026-03-11", rounds(2, size=3)), names=MEMBERS), "utf-8")
    (imported,) = club.import_file(table).new
    club.edit(imported, scores={1: dict(zip(MEMBERS, reversed(rounds(2, size=3)[0]), strict=True))})
    club.set_club(name="Numbat club", guests=["Guestina"], order="rating")
    return club


def _with_a_declaration(club):
    """The frozen log has every kind of event, and a take-back."""
    first, *rest = lines_of(ROOT / "tests/frozen/format-1.jsonl")
    first |= {"game_id": "own-id-9", "players": MEMBERS, "title": None, "started_at": "2026-03-09 at Wrenna's"}
    first |= {"source": "recorded", "bots": None, "seed": None}
    for line in rest:
        if line["type"] == "position_set":
            line["why"] = "wombat dropped cards"
    write_lines(club.folder / "secret-file-9.jsonl", [first, *rest])


def files_in(site):
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def all_text(site):
    """Every file's name and contents, with whatever is packed or escaped in them opened up, in lower case."""
    return "\n".join(f"{name}\n{_opened(data)}" for name, data in files_in(site).items()).lower()


def _opened(data):
    if data.startswith(b"\x1f\x8b"):
        data = gzip.decompress(data)
    # What is packed is searched only once it is opened, since the letters of base 64 can spell a name by chance.
    pieces = re.split(r"((?:H4sI|(?<=base64,))[A-Za-z0-9+/]{16,}={0,2})", data.decode(errors="replace"))
    text = "\n".join(pieces[::2])
    parts = [text, unquote(text), html.unescape(text)]
    parts.append(re.sub(r"\\u[0-9a-fA-F]{4}", lambda found: json.loads(f'"{found[0]}"'), text))
    for packed in pieces[1::2]:
        parts.append(_opened(base64.b64decode(packed + "==")))
    return "\n".join(dict.fromkeys(parts))
