import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.engine.events import encode
from pigpile_replay.live.starting import fork, game_at
from tests.helpers import CASES, GAMES, NAMES, VALID, after, game_of, lines_of, play, position, write_lines

JOINED = "A 5 9; B 5 7; C 2; pile 3 5 W; top 5x2; draw 0; turn B; wild_joins=true"


def with_a_move_due(game):
    return [state for _, state in game.steps() if state.phase == "in_round" and not state.due]


def for_the_rules(state):
    """Without the names, the seq and the order of the washed cards."""
    seats = tuple(replace(seat, name=name) for seat, name in zip(state.seats, NAMES, strict=False))
    return replace(state, seq=0, seats=seats, washed=tuple(sorted(state.washed, key=lambda card: card or 0)))


@given(GAMES, st.randoms(use_true_random=False))
def test_a_text_gives_the_position_back(game, rng):
    for whole in some_positions(game, rng):
        for state in (whole, pp.seat_view(whole, rng.choice([None, 0, 1, 2]))):
            text = state.to_text()
            assert for_the_rules(pp.position(text)) == for_the_rules(state), text
            assert len(text) < 500
            assert text.isascii()
            assert text.isprintable()


@given(GAMES, st.randoms(use_true_random=False))
def test_a_log_that_starts_at_a_position_gives_it_back(game, rng):
    for whole in some_positions(game, rng):
        assert for_the_rules(game_of(game_at(whole).events).state) == for_the_rules(whole)


def some_positions(game, rng):
    """Ordinary ones, and as many with a bonus play, a choice or a joined wild."""
    states = with_a_move_due(game)
    special = [
        state for state in states if state.bonus or state.choosing or (state.pile and state.top != state.pile[-1])
    ]
    return rng.sample(states, 8) + rng.sample(special, min(8, len(special)))


@pytest.mark.parametrize("name", VALID)
def test_positions_from_a_real_table_come_back_too(name):
    game = pp.load(CASES / name)
    states = with_a_move_due(game)[::5]
    assert [for_the_rules(pp.position(state.to_text())) for state in states] == [*map(for_the_rules, states)]


def test_a_joined_wild_keeps_its_meaning():
    joined = after(position(["5 W 9", "5 7", "2"], pile="3", wild_joins=True), play("5 W"))
    assert joined.to_text() == JOINED.replace("A 5 9", "A 9")
    assert pp.decide(pp.position(JOINED), play("5"))[1].type == "washed"
    assert pp.position(JOINED.replace("top 5x2; ", "")).to_beat is None


def test_a_bonus_play_keeps_its_meaning():
    bonus = after(position(["8 9", "5", "2"], pile="3"), play("8"))
    assert bonus.to_text() == "A 9; B 5; C 2; pile -; draw 0; turn A; bonus; washed 3 8"
    assert pp.position(bonus.to_text()).bonus


def test_it_can_be_typed_loosely():
    typed = "\ufeffb: 3, ?  /12 ;\r\n a ９ 5！；C 7 x 2//_ ? ; PILE 4 ; Draw = refill; turn b;"
    assert pp.position(typed).to_text() == "A 5! 9; B 3 ? / 12; C 7 7 / - / _ ?; pile 4; draw 0; turn B; draw=refill"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "is not a position"),
        (None, "is not a position"),
        ("A 1; " * 1000, "at most 2,000 characters"),
        ("A 1; B 2", "3 to 6"),
        ("A 1; B 2; D 3", "Seat C is missing"),
        ("A 1; B 2; C 3; B 4", '"B" is given twice'),
        ("A 1; B 14; C 3", 'In "B 14": '),
        ("A 1; B 2 / ?; C 3", 'In "B 2 / ?": '),
        ("A 1; B 2; C 3 / 4 / 5 / 6", "Write it like this: A 2 5 7"),
        ("A 1; B 2; C 3; pil 4", 'Did you mean "pile"'),
        ("A 1; B 2; C 3; 돼지", "Each part starts with"),
        ("A 1; B 2; C 3; turn E", "turn A … turn C"),
        ("A 1; B 2; C 3; draw -1", "draw 20"),
        ("A 1; B 2; C 3; draw 78", "81 cards"),
        ("A 1x7; B 2; C 3", "the deck has no more"),
        ("A 1x3; B 2; C 3; washed 1x4", "the deck has no more"),
        ("A -; B 2; C 3", "Ada"),
        ("A 1; B 2; C 3 / / _ _ _ 4", "three slots"),
        ("A 1; B 2; C 3; pile 5 W; top 5x2", "wild_joins=true"),
        ("A 1; B 2; C 3; pile 5 6; top 5x2; wild_joins=true", "cannot count as that"),
        ("A 1; B 2; C 3; pile 5; bonus", "only after a wash"),
        ("A 1; B 2; C 3; choosing", "four or more hand cards"),
        ("A 1; B 2; C 3; round 6", "no round 6"),
        ("A 1; B 2; C 3; pigs 20 20 0", "would be over"),
        ("A 1; B 2; C 3; pigs 1 2", "pigs 3 2 1"),
        ("A 1; B 2; C 3; jokers=true", "jokers"),
    ],
)
def test_a_bad_text_says_what_is_wrong(text, said):
    with pytest.raises(pp.PigPileError, match=re.escape(said)) as caught:
        pp.position(text)
    assert caught.value.explain("ko") != caught.value.explain("en")


@settings(max_examples=400)
@given(st.integers(0, len(JOINED)), st.integers(0, 6), st.text("ABCW?!_-/;x=015 9²é", max_size=4))
def test_a_damaged_text_is_refused_or_gives_a_position_that_can_be_played(start, cut, noise):
    try:
        state = pp.position(JOINED[:start] + noise + JOINED[start + cut :])
    except pp.PigPileError as error:
        assert error.explain("en")
    else:
        dealt = pp.deal_unseen(state, Random(0))
        assert pp.decide(dealt, pp.legal_moves(dealt)[0])


def test_a_position_with_no_move_due_has_no_text_but_still_prints_briefly():
    game = pp.simulate(3, 1, rules={"rounds": 1})
    with pytest.raises(pp.PigPileError, match="No move is due"):
        game.state.to_text()
    assert max(len(repr(state)) for _, state in game.steps()) < 90
    assert repr(pp.position(JOINED)) == "<State 2: round 1, Ben to move, pile 3 5 W>"


@given(GAMES, st.sampled_from([None, 0, 2]))
def test_a_view_that_is_evolved_shows_what_that_seat_may_see(game, seat):
    view = pp.seat_view(game.state_at(0), seat)
    for event, state in list(game.steps())[1:150]:
        view, right = pp.evolve(view, event), pp.seat_view(state, seat)
        assert (view.seats, view.turn) == (right.seats, right.turn)
        assert view == right or state.choosing
        assert not right.sealed


@given(GAMES, st.randoms(use_true_random=False))
def test_dealing_the_unseen_gives_a_whole_position_with_the_same_view(game, rng):
    for state in rng.sample(with_a_move_due(game), 5):
        view = pp.seat_view(state, 1)
        dealt = pp.deal_unseen(view, Random(1))
        assert pp.seat_view(dealt, 1) == view
        assert dealt == pp.deal_unseen(view, Random(1))
        assert "?" not in pp.position(dealt.to_text()).to_text()  # reading it checks the copies of each card


def test_dealing_needs_a_position():
    with pytest.raises(pp.PigPileError, match="Give a State"):
        pp.deal_unseen(JOINED, Random())


def test_dealing_needs_a_generator():
    with pytest.raises(pp.PigPileError, match=r"random\.Random"):
        pp.deal_unseen(pp.position(JOINED), 3)


def test_each_unseen_card_is_as_likely_as_any_other():
    view, rng = pp.position("A 1x6; B ?; C 2x3; washed Wx8"), Random(0)
    dealt = [pp.deal_unseen(view, rng).seats[1].hand[0] for _ in range(2100)]
    assert set(dealt) == set(range(2, 13))
    assert 70 < dealt.count(2) < 130
    assert 160 < dealt.count(7) < 240


def test_format_1_ignores_the_fields_of_format_2(tmp_path):
    (path := tmp_path / "game.jsonl").write_bytes(game_at(pp.position(JOINED + "; pigs 3 2 1")).data)
    header, *rest = lines_of(path)
    assert (header["format"], pp.load(path).state.to_beat, pp.load(path).pigs) == (2, 5, [3, 2, 1])
    old = pp.load(write_lines(path, [header | {"format": 1}, *rest]))
    assert (old.state.to_beat, old.pigs) == (None, [0, 0, 0])


@pytest.mark.parametrize("format", [3, 4])
def test_a_position_under_a_higher_format_is_refused(tmp_path, format):
    (path := tmp_path / "game.jsonl").write_bytes(game_at(pp.position(JOINED)).data)
    header, *rest = lines_of(path)
    with pytest.raises(pp.LogError, match="A newer version wrote"):
        pp.load(write_lines(path, [header | {"format": format}, *rest]))


@pytest.mark.parametrize("own", [True, "text", {"round": "one", "bonus": 3}])
def test_only_format_2_checks_the_shape_of_those_fields(tmp_path, own):
    (path := tmp_path / "game.jsonl").write_bytes(game_at(pp.position(JOINED)).data)
    header, started, declared = lines_of(path)
    old = [header | {"format": 1, "taken_up_at": own}, started, declared | {"exact": own}]
    assert pp.load(write_lines(path, old)).state.pile == (3, 5, 13)
    with pytest.raises(pp.LogError, match="exact"):
        pp.load(write_lines(path, [header, *old[1:]]))


def test_a_fork_of_a_game_with_every_card_stays_in_format_1():
    game = pp.simulate(3, 1, rules={"rounds": 1})
    assert game.header.format == fork(game, 30, 0, "fork")[0].format == 1
    assert b"exact" not in encode(game.events)


def test_a_fork_of_a_recorded_game_keeps_a_joined_wild():
    recorded = game_at(pp.position(JOINED.replace("C 2", "C ? ?")))
    forked = game_of(fork(recorded, 2, 1, "fork")).state
    assert (forked.to_beat, forked.run, None in forked.seats[2].hand) == (5, 2, False)


def test_a_scoresheet_refuses_what_it_cannot_hold(tmp_path):
    with pytest.raises(pp.LogError, match="Save it as a log"):
        game_at(pp.position(JOINED)).save_sheet(tmp_path / "sheet.txt")
