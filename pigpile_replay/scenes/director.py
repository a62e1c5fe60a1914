"""One viewer's events in, scenes out. A scene says only what changed since the one before."""

from msgspec import Struct

from ..engine import Viewer
from ..engine import events as ev
from ..engine.cards import to_beat
from ..engine.facts import apply, set_table
from ..engine.legal import playable
from ..language import Phrase, Speakable
from .captions import Text, announcement, clause, reasons_for_pigs, sentence, spoken
from .highlights import Highlights
from .tokens import Shift, Tokens
from .why import why

_BETWEEN_TURNS = (ev.RoundScored, ev.RoundStarted, ev.GameEnded)


class Scene(Struct, omit_defaults=True):
    seq: int
    kind: str
    text: int  # about this event; like every text, an index into the director's `texts`
    facts: dict[str, object] = {}
    shifts: list[Shift] = []
    playable: list[int] = []
    seat: int | None = None  # whose turn or deal it is part of
    stop: bool = False  # stepping by turn halts here
    story: int | None = None  # about the whole turn
    record: tuple[str, int] | None = None
    why: tuple[int, str] | None = None  # the rule behind it, and its lesson


class Director:
    def __init__(self, started: ev.GameStarted, viewer: Viewer) -> None:
        self.viewer = viewer
        self.table = set_table(started)
        self.events: list[ev.Event] = [started]
        self.texts: dict[Text, int] = {}
        self.tokens = Tokens()
        self._highlights = Highlights()
        self._facts: dict[str, object] = {}
        self._won: list[tuple[int, int]] | None = None
        self._clauses: tuple[Text, ...] = ()
        self._mover = 0
        self._secret: list[ev.FaceUpChosen] = []
        text = self._say(announcement(started, self.table))
        self.scenes = [Scene(started.seq, started.type, text, self._changed_facts())]

    def add(self, event: ev.Event) -> None:
        """Append the event's scene. Of the scenes before it, only the last may change."""
        table = self.table
        part = clause(event, table)
        record = self._highlights.record_set_by(event, table)
        rule = why(event, table)
        if self._clauses and part is None:  # a declaration cuts the turn short
            self.scenes[-1].stop, self._clauses = True, ()
        apply(table, event)
        self.events.append(event)
        self._move_cards(event)
        scene = self._turn_scene(event, part) if part else self._other_scene(event)
        scene.facts, scene.shifts, scene.playable = self._changed_facts(), self.tokens.shifts(), self._playable()
        if record:
            scene.record = (record[0], self._say(record[1]))
        if rule:
            scene.why = (self._keep(rule[0]), rule[1])
        self.scenes.append(scene)

    def _turn_scene(self, event: ev.Event, part: Text) -> Scene:
        table = self.table
        if self._clauses:
            self.scenes[-1].story = None
        else:
            self._mover = getattr(event, "seat", 0)
        self._clauses += (part,)
        player = table.players[self._mover]
        scene = Scene(event.seq, event.type, self._keep(sentence(player, (part,))), seat=self._mover)
        if len(self._clauses) > 1:
            scene.story = self._keep(sentence(player, self._clauses))
        scene.stop = isinstance(table.due[0], _BETWEEN_TURNS) if table.due else not table.bonus
        if scene.stop:
            self._clauses = ()
        return scene

    def _other_scene(self, event: ev.Event) -> Scene:
        table = self.table
        scene = Scene(event.seq, event.type, self._say(announcement(event, table)))
        dealer = table.players[table.dealer]
        if isinstance(event, ev.RoundStarted):
            self._won = None
        elif isinstance(event, ev.Dealt | ev.FaceUpChosen):
            dealing = isinstance(event, ev.Dealt)
            scene.stop = not (table.due if dealing else table.choosing)
            if scene.stop:
                key = "story.all_dealt" if dealing else "story.all_chosen"
                scene.story = self._say(Phrase(key, player=dealer, round=table.round))
        else:
            scene.stop = True
            if isinstance(event, ev.RoundScored | ev.RoundDeclared):
                reasons = map(self._say, reasons_for_pigs(event, table))
                self._won = list(zip(event.pigs, reasons, strict=True))
            elif isinstance(event, ev.GameEnded):
                self._won = None
        return scene

    def _move_cards(self, event: ev.Event) -> None:
        if isinstance(event, ev.FaceUpChosen) and self.viewer not in ("all", event.seat):
            self._secret.append(event)
        else:
            self.tokens.follow(event)
        if self._secret and not self.table.choosing:  # rule 3: all are shown at once
            for choice in self._secret:
                self.tokens.follow(choice)
            self._secret = []

    def _playable(self) -> list[int]:
        seat = self.table.turn
        if seat is None:
            return []
        cards, tokens = playable(self.table), self.tokens
        zone = tokens.zones.get(f"h{seat}") or tokens.zones.get(f"u{seat}", [])
        return [token for token in zone if tokens.faces[token] in cards]

    def _changed_facts(self) -> dict[str, object]:
        table = self.table
        last = self.events[-1]
        facts: dict[str, object] = {
            "round": table.round,
            "dealer": table.dealer if table.round else None,
            "turn": table.turn,
            "bonus": table.bonus,
            "direction": table.direction,
            "beat": to_beat(table.top),
            "draw": table.draw_pile,
            "washed": len(table.washed),
            "pen": table.pen,
            "pigs": tuple(table.pigs),
            "out": tuple(table.out),
            "won": self._won,
            "winners": last.winners if isinstance(last, ev.GameEnded) else (),
        }
        before, self._facts = self._facts, facts
        return {key: value for key, value in facts.items() if key not in before or before[key] != value}

    def _say(self, phrase: Speakable) -> int:
        return self._keep(spoken(phrase))

    def _keep(self, text: Text) -> int:
        return self.texts.setdefault(text, len(self.texts))
