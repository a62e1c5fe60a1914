"""Events in, scenes out. A scene says only what changed since the one before."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from ..engine import Perspective
from ..engine import events as ev
from ..engine.cards import fits, to_beat
from ..engine.hindsight.unseen_cards import Proved
from ..engine.history.stand_ins import stand_in_of
from ..engine.rules.apply import apply, new_table
from ..engine.rules.turns import is_move, turn_is_over
from ..language import Listed, Phrase, Speakable, Text, in_every_language
from .captions import Sentences, TurnPart, announcement, clause, reasons_for_pigs, sentence, stand_in_counts
from .card_ids import BACK, CardIds, CardMove
from .highlights import Highlights
from .slips import slip
from .why import why


class Facts(Struct):
    """All that the table shows besides its cards."""

    round: int
    dealer: int | None
    turn: int | None
    bonus: bool
    direction: int
    beat: int | None
    draw: int
    washed: int
    pen: int
    pigs: tuple[int, ...]
    out: tuple[int, ...]
    won: list[tuple[int, int]] | None  # once the round is scored: each seat's pigs, and the text that says why
    winners: tuple[int, ...]


class Scene(Struct, omit_defaults=True):
    """One event, as the changes that it makes to the picture."""

    seq: int
    kind: str
    text: int  # about this event; like every text, an index into the builder's `texts`
    facts: Annotated[dict[str, object], Meta(extra={"typescript": "Partial<Facts>"})] = {}
    card_moves: list[CardMove] = []
    playable: list[int] = []
    seat: int | None = None  # whose turn or deal it is part of
    stop: bool = False  # stepping by turn halts here
    story: int | None = None  # about the whole turn
    highlight: tuple[str, int] | None = None
    why: tuple[int, str] | None = None  # the rule behind it, and its lesson


class SceneBuilder:
    """Give it the events as seen from `perspective`, in order, and read `scenes` and `texts`."""

    def __init__(self, started: ev.GameStarted, perspective: Perspective, seated: bool = True) -> None:
        self.perspective = perspective
        self._seated = seated
        self.table = new_table(started)
        self.events: list[ev.Event] = [started]
        self.texts: dict[Text, int] = {}
        self.card_ids = CardIds()
        self._highlights = Highlights(self.table)
        self._facts: dict[str, object] = {}
        self._won: list[tuple[int, int]] | None = None
        self._clauses: tuple[TurnPart, ...] = ()
        self._skipped: tuple[str, ...] = ()
        self._mover = 0
        self._by_stand_in = False  # the last move
        self._chosen_for: list[int] = []  # the seats whose face-up cards a stand-in chose in this round
        self._secret: list[ev.FaceUpChosen] = []
        text = self._say(announcement(started, self.table))
        self.scenes = [Scene(started.seq, started.type, text, self._changed_facts())]

    def add(self, event: ev.Event, proved: Sequence[Proved] = ()) -> None:
        """Append the event's scene. Of the scenes before it, only the last may change.

        `proved` has, for each seat, the unseen cards that this scene shows all the same.
        """
        table = self.table
        part = clause(event, table)
        if is_move(event, table):
            self._by_stand_in = bool(stand_in_of(event))
        highlight = self._highlights.set_by(event, table)
        dealer_is_made_up = isinstance(event, ev.RoundStarted) and not self._seated
        rule = None if dealer_is_made_up else why(event, table)
        put_right = slip(event, table) if isinstance(event, ev.PositionSet) else None
        if self._clauses and part is None:  # a declaration cuts the turn short
            self.scenes[-1].stop = True
            self._clauses = ()
        apply(table, event)
        self.events.append(event)
        self._move_cards(event)
        self._show_proved(proved)
        scene = self._turn_scene(event, part) if part is not None else self._other_scene(event, put_right)
        scene.facts = self._changed_facts()
        scene.card_moves = self.card_ids.take_moves()
        scene.playable = self._playable()
        if highlight:
            kind, words = highlight
            scene.highlight = (kind, self._say(words))
        if rule:
            explanation, lesson = rule
            scene.why = (self._index_of(explanation), lesson)
        self.scenes.append(scene)

    def _turn_scene(self, event: ev.Event, said: Text) -> Scene:
        table = self.table
        part = TurnPart(said, self._by_stand_in)
        if self._clauses:
            self.scenes[-1].story = None
        else:
            self._mover = getattr(event, "seat", 0)
            self._skipped = ()
        skipped = (table.players[event.seat],) if isinstance(event, ev.Skipped) else ()
        self._clauses = (*self._clauses, part)
        self._skipped = self._skipped + skipped
        player = table.players[self._mover]
        scene = Scene(event.seq, event.type, self._index_of(sentence(player, (part,), skipped)), seat=self._mover)
        if len(self._clauses) > 1:
            scene.story = self._index_of(sentence(player, self._clauses, self._skipped))
        scene.stop = turn_is_over(table)
        if scene.stop:
            self._clauses = ()
        return scene

    def _other_scene(self, event: ev.Event, said: Phrase | None) -> Scene:
        table = self.table
        caption: Speakable = said or announcement(event, table, self._seated)
        if isinstance(event, ev.GameEnded):
            caption = Sentences(caption, *stand_in_counts(self.events, table.players))
        scene = Scene(event.seq, event.type, self._say(caption))
        match event:
            case ev.RoundStarted():
                self._won = None
                self._chosen_for = []
            case ev.Dealt():
                if not table.due:
                    self._end_the_deal(scene, "story.all_dealt")
            case ev.FaceUpChosen():
                if stand_in_of(event):
                    self._chosen_for.append(event.seat)
                if not table.choosing:
                    self._end_the_deal(scene, "story.all_chosen")
            case ev.RoundScored() | ev.RoundDeclared():
                scene.stop = True
                reasons = map(self._say, reasons_for_pigs(event, table))
                self._won = list(zip(event.pigs, reasons, strict=True))
            case ev.GameEnded():
                scene.stop = True
                self._won = None
            case _:
                scene.stop = True
        return scene

    def _end_the_deal(self, scene: Scene, key: str) -> None:
        """The deals are one step, and so are the face-up choices. Their last scene tells of them all."""
        table = self.table
        story = [Phrase(key, player=table.players[table.dealer], round=table.round)]
        if self._chosen_for:
            names = Listed(table.players[seat] for seat in sorted(self._chosen_for))
            story.append(Phrase("story.chosen_for", players=names))
        scene.stop = True
        scene.story = self._say(Sentences(*story))

    def _move_cards(self, event: ev.Event) -> None:
        if isinstance(event, ev.FaceUpChosen) and self.perspective not in ("all", event.seat):
            self._secret.append(event)
        else:
            self.card_ids.follow(event)
        if self._secret and not self.table.choosing:  # rule 3: all are shown at once
            for choice in self._secret:
                self.card_ids.follow(choice)
            self._secret = []

    def _show_proved(self, proved: Sequence[Proved]) -> None:
        for seat, cards in enumerate(proved):
            if cards.hand:
                self.card_ids.show_hand(seat, [*self.table.holdings[seat].hand, *cards.hand])
            if cards.slop:
                self.card_ids.show_slop(seat, dict(cards.slop))

    def _playable(self) -> list[int]:
        seat = self.table.turn
        if seat is None:
            return []
        card_ids = self.card_ids
        top = self.table.top
        zone = card_ids.zones.get(f"h{seat}") or card_ids.zones.get(f"u{seat}", [])
        visible = [card_id for card_id in zone if card_ids.faces[card_id] != BACK]
        return [card_id for card_id in visible if fits(card_ids.faces[card_id], top)]

    def _changed_facts(self) -> dict[str, object]:
        table = self.table
        last = self.events[-1]
        facts = asdict(
            Facts(
                round=table.round,
                dealer=table.dealer if table.round and self._seated else None,
                turn=table.turn,
                bonus=table.bonus,
                direction=table.direction,
                beat=to_beat(table.top),
                draw=table.draw_pile,
                washed=len(table.washed),
                pen=table.pen,
                pigs=tuple(table.pigs),
                out=tuple(table.out),
                won=self._won,
                winners=last.winners if isinstance(last, ev.GameEnded) else (),
            )
        )
        before = self._facts
        self._facts = facts
        return {key: value for key, value in facts.items() if key not in before or before[key] != value}

    def _say(self, phrase: Speakable) -> int:
        return self._index_of(in_every_language(phrase))

    def _index_of(self, text: Text) -> int:
        return self.texts.setdefault(text, len(self.texts))
