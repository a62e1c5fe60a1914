"""One table of a lesson: a position or a deal, and the moves made from it. The engine verifies all of it."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from ..engine import Move, State, decide
from ..engine import events as ev
from ..engine.cards import DECK, TABLE_CARDS, Cards, MaybeSeen
from ..engine.history.ledger import Ledger
from ..engine.positions.from_position import events_from
from ..engine.rules.turns import seat_to_act
from ..engine.state_fields import player_names
from ..language import LANGUAGES, Language, Phrase, PigPileError
from ..scenes.builder import SceneBuilder
from ..scenes.card_ids import BACK
from ..scenes.scenes import Scenes

MOST_ON_COVER = 4
UNSEEN: MaybeSeen = (None,) * TABLE_CARDS
# What a seat has face up unless the lesson says otherwise.
USUAL_FACE_UP = ((9, 10, 12), (7, 10, 12), (6, 9, 12), (5, 7, 10), (5, 6, 9), (2, 6, 7))


class Holds(Struct):
    """One seat's cards. None stands for the usual ones."""

    hand: MaybeSeen | None = None
    face_up: Cards | None = None
    slop: MaybeSeen = UNSEEN


class Setting(Struct):
    """What a `Table:` or `Deal:` line and the seats' lines under it say."""

    seats: list[Holds]
    dealt: bool = False  # a fresh deal, not a position
    rules: dict[str, Any] = {}
    pile: Cards = ()
    draw_pile: int | None = None
    turn: int = 0
    direction: int = 1
    draws: Cards = ()  # what an exercise's move will draw or flip
    earlier: list[tuple[int, ...]] = []  # the pigs of the rounds before this one


class Stage:
    """Without `ends_game`, play stops at the round's score, and nobody is shown as the game's winner."""

    def __init__(self, events: Sequence[ev.Event], draws: Cards = (), *, ends_game: bool = True) -> None:
        self.ledger = Ledger(events[0])
        self.builder = SceneBuilder(self.ledger.header, "all")
        self.draws = draws
        self._ends_game = ends_game
        self._add(events[1:])

    def copy(self, draws: Cards) -> "Stage":
        return Stage(self.ledger.events, draws, ends_game=self._ends_game)

    @property
    def mover(self) -> int:
        table = self.ledger.table
        if table.phase != "in_round":
            raise PigPileError(Phrase("exercise.round_over"))
        return seat_to_act(table)

    def cover(self, marked: Sequence[int] = ()) -> list[int]:
        """A few cards that stand for the table: those with these ids, or else those that the player to move holds."""
        table = self.ledger.table
        zones = self.builder.card_ids.zones
        seat = self.mover if table.phase == "in_round" else 0
        card_ids = marked or zones.get(f"h{seat}") or zones.get(f"u{seat}") or zones.get(f"s{seat}", [])
        # What a Slop card is may be an exercise's surprise.
        slop = {card_id for zone, held in zones.items() if zone.startswith("s") for card_id in held}
        faces = self.builder.card_ids.faces
        return [BACK if card_id in slop else faces[card_id] for card_id in card_ids[:MOST_ON_COVER]]

    def story(self, first_scene: int, lang: Language) -> str:
        return story_of(self.builder, first_scene, lang)

    def make(self, move: Move, draws: Cards = ()) -> None:
        self._add(self.outcome(move, draws))

    def outcome(self, move: Move, draws: Cards | None = None) -> list[ev.Event]:
        """What the move would bring about."""
        events = decide(self.ledger.table.to_state(), move, self.draws if draws is None else draws)
        return [event for event in events if self._ends_game or not isinstance(event, ev.GameEnded)]

    def scenes(self, more: Sequence[ev.Event] = ()) -> Scenes:
        return Scenes([*self.ledger.events, *more])

    def _add(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            self.ledger.add(event)
            self.builder.add(self.ledger.events[-1])


def story_of(builder: SceneBuilder, first_scene: int, lang: Language) -> str:
    """What has happened from that scene on."""
    texts = list(builder.texts)
    scenes = builder.scenes[first_scene:]
    told = [scene for scene in scenes if scene.stop or scene is scenes[-1]]
    return " ".join(texts[scene.story or scene.text][LANGUAGES.index(lang)] for scene in told)


def stage_at(state: State, *, ends_game: bool = True) -> Stage:
    names = player_names(state)
    header = ev.GameStarted(seq=0, format=ev.FORMAT, game_id="lesson", players=names)
    return Stage(events_from(state, header), ends_game=ends_game)


def setting_of(view: State) -> Setting:
    """A game's position as a lesson's table."""
    rules = asdict(view.options) | {"quick_start": "never"}
    if view.choosing:
        return Setting([Holds(seat.hand) for seat in view.seats], dealt=True, rules=rules, turn=view.dealer)
    seats = [Holds(seat.hand, seat.face_up, seat.slop) for seat in view.seats]
    return Setting(
        seats, rules=rules, pile=view.pile, draw_pile=view.draw_pile, turn=view.next_seat, direction=view.direction
    )


def set_stage(players: Sequence[str], setting: Setting) -> Stage:
    size = len(players)
    started = ev.GameStarted(seq=0, format=ev.FORMAT, game_id="lesson", players=tuple(players), rules=setting.rules)
    events: list[ev.Event] = [started]
    last_dealer = setting.turn if setting.dealt else 0
    first_dealer = last_dealer - len(setting.earlier)
    for number, pigs in enumerate([*setting.earlier, None], 1):
        events.append(ev.RoundStarted(seq=0, round=number, dealer=(first_dealer + number - 1) % size))
        if pigs is not None:
            events.append(ev.RoundDeclared(seq=0, round=number, pigs=pigs))
    events += _deal(setting) if setting.dealt else [_position(setting)]
    return Stage(events, setting.draws)


def _deal(setting: Setting) -> list[ev.Event]:
    hand_size = setting.rules.get("hand_size", 4)
    quick = setting.rules.get("quick_start", "never") != "never"
    events: list[ev.Event] = []
    for seat, holds in enumerate(setting.seats):
        face_up = holds.face_up or (USUAL_FACE_UP[seat] if quick else ())
        hand = holds.hand or (None,) * (hand_size + TABLE_CARDS - len(face_up))
        events.append(ev.Dealt(seq=0, seat=seat, slop=holds.slop, hand=hand, face_up=face_up))
    return events


def _position(setting: Setting) -> ev.PositionSet:
    seats = tuple(
        ev.SeatCards(
            hand=UNSEEN if holds.hand is None else holds.hand,
            face_up=USUAL_FACE_UP[seat] if holds.face_up is None else holds.face_up,
            slop=holds.slop,
        )
        for seat, holds in enumerate(setting.seats)
    )
    held = sum(len(seat.hand + seat.face_up + seat.slop) for seat in seats)
    rest = len(DECK) - len(setting.pile) - held
    usual = max(0, rest) if all(seat.hand for seat in seats) else 0  # a hand runs out only after the draw pile
    return ev.PositionSet(
        seq=0,
        turn=setting.turn,
        direction=1 if setting.direction > 0 else -1,
        pile=setting.pile,
        draw_pile=usual if setting.draw_pile is None else setting.draw_pile,
        seats=seats,
    )
