"""The events of a log. Decoding checks their shapes; the rules check the rest."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, json
from msgspec.structs import replace

FORMAT = 1  # written wherever it will do, so that older releases read the log too
EXACT_FORMAT = 2  # adds `taken_up_at` and `exact`
TOTALS_FORMAT = 3  # adds `totals_only` and `totals_declared`
NEWEST_FORMAT = TOTALS_FORMAT
MAX_TEXT = 10_000

Card = Annotated[int, Meta(ge=1, le=13)]
Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Cards = Annotated[tuple[Card, ...], Meta(max_length=80)]
MaybeSeen = Annotated[tuple[Card | None, ...], Meta(max_length=80)]
StandIn = Text | None  # the bot that made a move in a person's place
Zone = Literal["hand", "face_up", "slop"]
Source = Literal["simulated", "played", "recorded", "lesson"]


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", gc=False):
    seq: Count
    time: Text | None = None

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Fork(Struct, frozen=True):
    game_id: Text
    seq: Count


class Score(Struct, frozen=True):
    """The round in which a log begins, and the pigs won before it."""

    round: Count
    pigs: tuple[Count, ...]


class GameStarted(Event, frozen=True, kw_only=True, tag="game_started"):
    format: int
    game_id: Text
    players: tuple[str, ...]
    rules: dict[str, Any] | None = None
    source: Source | None = None
    title: Text | None = None
    started_at: Text | None = None
    seed: int | Text | None = None
    bots: tuple[Text | None, ...] | None = None
    forked_from: Fork | None = None
    taken_up_at: Score | None = None
    totals_only: bool = False
    scores_only: bool = False  # how the recorder was asked to start


class RoundStarted(Event, frozen=True, kw_only=True, tag="round_started"):
    round: Count
    dealer: Count


class Dealt(Event, frozen=True, kw_only=True, tag="dealt"):
    seat: Count
    slop: MaybeSeen
    hand: MaybeSeen
    face_up: Cards = ()


class FaceUpChosen(Event, frozen=True, kw_only=True, tag="face_up_chosen"):
    seat: Count
    cards: Cards
    stand_in: StandIn = None


class Played(Event, frozen=True, kw_only=True, tag="played"):
    seat: Count
    zone: Literal["hand", "face_up"]
    cards: Cards
    stand_in: StandIn = None


class Flipped(Event, frozen=True, kw_only=True, tag="flipped"):
    seat: Count
    slot: Count
    card: Card
    fits: bool
    stand_in: StandIn = None


class PickedUp(Event, frozen=True, kw_only=True, tag="picked_up"):
    seat: Count
    cards: Cards
    face_up: Cards = ()
    stand_in: StandIn = None


class Washed(Event, frozen=True, kw_only=True, tag="washed"):
    seat: Count
    cause: Literal["eight", "run"]
    cards: Cards


class Reversed(Event, frozen=True, kw_only=True, tag="reversed"):
    seat: Count


class Drew(Event, frozen=True, kw_only=True, tag="drew"):
    seat: Count
    cards: MaybeSeen


class WentOut(Event, frozen=True, kw_only=True, tag="went_out"):
    seat: Count
    place: Count


class Skipped(Event, frozen=True, kw_only=True, tag="skipped"):
    seat: Count


class RoundScored(Event, frozen=True, kw_only=True, tag="round_scored"):
    round: Count
    pigs: tuple[Count, ...]
    cards_left: tuple[Count, ...]


class GameEnded(Event, frozen=True, kw_only=True, tag="game_ended"):
    reason: Literal["pen_empty", "rounds", "stopped"]
    pigs: tuple[Count, ...]
    winners: tuple[Count, ...]


class SeatCards(Struct, frozen=True):
    hand: MaybeSeen
    face_up: Cards
    slop: MaybeSeen


class Exact(Struct, frozen=True, omit_defaults=True):
    """What the cards of a `position_set` do not show by themselves."""

    joined: tuple[Card, Count] | None = None  # the number that is on top, and how many count as it
    bonus: bool = False
    choosing: bool = False
    washed: Cards = ()
    shown: tuple[Cards, ...] | None = None  # by seat
    slots: tuple[tuple[Count, ...], ...] | None = None  # by seat


class PositionSet(Event, frozen=True, kw_only=True, tag="position_set"):
    turn: Count
    direction: Literal[1, -1]
    pile: Cards
    draw_pile: Count
    seats: tuple[SeatCards, ...]
    why: Text | None = None
    exact: Exact | None = None

    def slop_of(self, seat: int) -> dict[int, int | None]:
        """A seat's Slop cards by slot."""
        cards = self.seats[seat].slop
        if self.exact and self.exact.slots:
            return dict(zip(self.exact.slots[seat], cards, strict=True))
        return dict(enumerate(cards))


class RoundDeclared(Event, frozen=True, kw_only=True, tag="round_declared"):
    round: Count
    pigs: tuple[Count, ...]


class TotalsDeclared(Event, frozen=True, kw_only=True, tag="totals_declared"):
    rounds: Count
    pigs: tuple[Count, ...]


GameEvent = (
    RoundStarted
    | Dealt
    | FaceUpChosen
    | Played
    | Flipped
    | PickedUp
    | Washed
    | Reversed
    | Drew
    | WentOut
    | Skipped
    | RoundScored
    | GameEnded
    | PositionSet
    | RoundDeclared
    | TotalsDeclared
)


class Version(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A game in brief, as its log or a table gave it at one time."""

    players: tuple[str, ...]
    title: Text = ""
    started_at: Text = ""
    scores: tuple[tuple[Count, ...], ...] = ()
    finished: bool = False
    moves: Text = ""  # a digest of them, if it has any


class Correction(Event, frozen=True, kw_only=True):
    """It repeats all that it may change of the first line, so only the last one counts for that."""

    players: tuple[str, ...]
    title: Text | None = None
    started_at: Text | None = None
    rounds: Count | None = None  # with a result, if the correction changes their number
    agrees_with: Text | None = None  # the id that the game has in the table which corrected it
    table_said: Version | None = None  # what that table gave, in this log's order of seats

    def applied_to(self, header: GameStarted) -> GameStarted:
        return replace(header, players=self.players, title=self.title, started_at=self.started_at)


class GameCorrected(Correction, frozen=True, kw_only=True, tag="game_corrected"):
    """A correction that changes no event."""

    remark: Literal[True]  # so that older releases pass over it


class GameRevised(Correction, frozen=True, kw_only=True, tag="game_revised"):
    """A correction that changes events too. It is no remark to pass over, since the scores would then be wrong."""

    to: Count | None = None  # the last event that stays, if later ones go
    events: tuple[GameEvent, ...] = ()  # each takes the place of the one with its seq, or is added under a new seq


class TakenBack(Event, frozen=True, kw_only=True, tag="taken_back"):
    to: Count


class Noted(Event, frozen=True, kw_only=True, tag="noted"):
    on: Count
    text: Text
    author: Text | None = None


class OtherRemark(Event, frozen=True, kw_only=True, tag="remark"):
    """A remark of a type that this version does not know. Only its seq matters."""


AnyEvent = GameStarted | GameEvent | GameCorrected | GameRevised | TakenBack | Noted

_encoder = json.Encoder()


def encode(events: Iterable[Event]) -> bytes:
    """The events as lines of a log."""
    return _encoder.encode_lines(events)
