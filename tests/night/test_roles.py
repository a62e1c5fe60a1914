"""A seat's link opens that seat and nothing else."""

import json
from random import Random

import msgspec
import pytest
from msgspec import inspect as kinds
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.app.core.messages import Request
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.events import encode
from scripts.typescript import leaves
from tests.helpers import contents
from tests.night.table import Screen, game_of, guest, host, seat, served

NAMES = ["A", "B", "C", "D"]


def with_other_hidden_cards(events, number, rng):
    """The same game to this seat. Each hidden card that stays hidden is swapped with another, within its round."""
    events, rounds = list(events), [n for n, event in enumerate(events) if isinstance(event, ev.RoundStarted)]
    for start, end in zip(rounds, [*rounds[1:], len(events)], strict=True):
        places = []  # an event's index, its field, and a place there
        for seat_number in range(len(NAMES)):
            own = [n for n in range(start, end) if getattr(events[n], "seat", None) == seat_number]
            flipped = {events[n].slot for n in own if isinstance(events[n], ev.Flipped)}
            places += [(own[0], "slop", slot) for slot in range(3) if slot not in flipped]
            used = {card for n in own if isinstance(events[n], ev.Played | ev.FaceUpChosen) for card in events[n].cards}
            for n in own if seat_number != number else ():
                field = {ev.Dealt: "hand", ev.Drew: "cards"}.get(type(events[n]))
                places += [
                    (n, field, i) for i, card in enumerate(getattr(events[n], field or "", ())) if card not in used
                ]
        cards = [getattr(events[n], field)[i] for n, field, i in places]
        for (n, field, i), card in zip(places, rng.sample(cards, len(cards)), strict=True):
            old = getattr(events[n], field)
            events[n] = replace(events[n], **{field: (*old[:i], card, *old[i + 1 :])})
    return events


def sent_to(folder, events, number, seed):
    """All that the seat, or with None an onlooker, is sent while these events come, and in answer to wrong moves."""
    header = replace(events[0], game_id=f"game{seed}", source="played", bots=None, seed=seed)
    dealt = 2 + len(NAMES)
    folder.mkdir()
    (folder / f"{seed}.jsonl").write_bytes(encode([header, *events[1:dealt]]))
    table = Screen(served(folder), f"/play/game{seed}/table")
    phone = guest(table.app, table.view["invitation"]["link"]) if number is None else seat(table, number)
    phone.sender = "phone"
    for event in events[dealt:]:
        with table.client.screen.table.writer.changing() as ledger:
            ledger.append(event)
        phone.poll()
        for gesture in ({"cards": [1, 2]}, {"cards": [13] * 8}, {"zone": "slop", "slot": 7}) * (event.seq % 7 == 0):
            assert phone.do("move", gesture=gesture)
    return json.dumps(phone.received).replace(phone.path, "LINK")


@pytest.mark.parametrize(("seed", "number"), [(1, 0), (2, 3), (3, None)])
def test_what_a_phone_is_sent_stays_the_same_when_only_cards_hidden_from_it_change(seed, number, tmp_path):
    game = pp.simulate(NAMES, seed, "lowest", {"rounds": 2, "voluntary_pickup": True})
    second = [event.seq for event in game.events if isinstance(event, ev.RoundStarted)][1]
    events = list(game.events[: second + 40])
    other = with_other_hidden_cards(events, number, Random(seed))
    assert sum(a != b for a, b in zip(events, other, strict=True)) > 4
    assert sent_to(tmp_path / "a", events, number, 11) == sent_to(tmp_path / "b", other, number, 22)
    watched = next(
        n
        for n in range(4)
        if n != number
        and events[2 + n].hand + events[second + 1 + n].hand != other[2 + n].hand + other[second + 1 + n].hand
    )
    assert sent_to(tmp_path / "c", events, watched, 11) != sent_to(tmp_path / "d", other, watched, 22)


def test_a_face_up_choice_is_hidden_until_all_have_chosen(tmp_path):
    events = list(pp.simulate(NAMES, 1).events[:7])
    other = [*events[:6], replace(events[6], cards=tuple(sorted(events[2].hand)[:3]))]
    assert other != events
    assert sent_to(tmp_path / "a", events, 1, 11) == sent_to(tmp_path / "b", other, 1, 22)


def example(kind):
    """A well-formed value of a type, as JSON has it."""
    match kind:
        case kinds.Metadata():
            return example(kind.type)
        case kinds.StructType():
            tag = {kind.tag_field: kind.tag} if kind.tag else {}
            return tag | {field.name: example(field.type) for field in kind.fields if field.required}
        case kinds.UnionType():
            return example(kind.types[0])
        case kinds.LiteralType():
            return kind.values[0]
        case kinds.IntType():
            return max(1, kind.ge or 0)
        case kinds.TupleType():
            return [example(one) for one in kind.item_types]
    plain = {kinds.StrType: "a", kinds.BoolType: True, kinds.DictType: {}, kinds.NoneType: None, kinds.FloatType: 1}
    return plain.get(type(kind), [])


REQUESTS = {kind.__struct_config__.tag: example(kinds.type_info(kind)) for kind in leaves(Request)}
ALLOWED = {"seat": {"move"}, "join": {"take_seat"}}


def test_the_examples_are_well_formed_so_a_refusal_is_the_roles():
    for kind in leaves(Request):
        assert isinstance(msgspec.convert(REQUESTS[kind.__struct_config__.tag], kind), kind)
    assert len(REQUESTS) > 60


@pytest.mark.parametrize("role", ["seat", "join"])
def test_every_request_to_every_path_is_refused_but_the_roles_own(role, tmp_path):
    app = served(tmp_path)
    table, elsewhere = host(app), host(app, ["X", "Y", "Z"])
    links = {
        "seat": seat(table, 0).path,
        "join": table.view["invitation"]["link"].removeprefix(app.nights.address.start),
    }
    others = [
        seat(table, 1).path,
        seat(elsewhere, 0).path,
        elsewhere.view["invitation"]["link"].removeprefix(app.nights.address.start),
    ]
    game = table.view["board_path"]
    paths = ["/", "/games", game, f"{game}/edit", table.path, f"{table.path}/table", "/learn", "/learn/editor", "/play"]
    paths += ["/record", "/season", "/season/club", "/import", "/trash", *links.values(), *others]
    phone, before = guest(app, links[role]), (contents(tmp_path), [one.file for one in app.nights.all])
    for path in paths:
        assert (phone.go(path).view["screen"] == "guest") == (path == links[role])
        for tag, request in REQUESTS.items():
            if path != links[role] or tag not in ALLOWED[role]:
                for message in ({"kind": "ask", "id": 1}, phone.input(tag)):
                    answer = phone.send(**{**message, "path": path, "request": request})
                    assert (answer["outcome"], answer.get("reply"), answer.get("go")) == ("refused", None, None), tag
    assert (contents(tmp_path), [one.file for one in app.nights.all]) == before
    said = json.dumps([{**one, "path": ""} for one in phone.received])
    header = game_of(table).header
    secrets = [
        str(header.seed),
        header.game_id,
        tmp_path.name,
        '"X"',
        *(link[6:] for link in [*others, *links.values()]),
    ]
    assert [secret for secret in secrets if secret in said] == []


def test_the_hosts_table_takes_only_its_own_requests(tmp_path):
    table = host(served(tmp_path))
    own = {"move_seat", "seat_link", "stand_in", "set_table", "next_round", "rematch"}
    taken = {
        tag
        for tag, request in REQUESTS.items()
        if table.send(kind="ask", id=1, path=table.path, request=request)["outcome"] == "done"
    }
    assert taken == own


def test_the_hosts_table_shows_no_hand(tmp_path):
    table = host(served(tmp_path))
    assert {face for scene in table.scenes for _, _, face, _ in scene.get("card_moves", [])} == {0}


def test_a_guest_cannot_have_anothers_answer_by_using_its_id(tmp_path):
    table = host(served(tmp_path))
    link = table.input("seat_link", seat=1)
    assert "reply" in table.send(**link)
    assert "reply" not in (phone := seat(table, 0)).send(**{**link, "path": phone.path})
