"""Running a lesson's lines through the engine, to make its steps and exercises."""

import re
from collections.abc import Callable
from itertools import repeat
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..engine import Move
from ..engine import events as ev
from ..engine.options import read_options, read_rule
from ..engine.players import find_seat
from ..engine.positions.notation import made_by, plain, read_cards, read_maybe_seen, read_move
from ..engine.positions.read_text import position
from ..files import LogError
from ..language import Language, Phrase, PigPileError
from .answers import coach_values, graded_exercise, line_exercise, with_praise
from .examiner import ZONE_LETTERS, Examiner, anything, brings, if_wrong
from .exercises import Exercise
from .lesson import Lesson, Step
from .script import UNDER_ASK, USUAL_PLAYERS, Line, Script, parts
from .stage import Holds, Setting, Stage, set_stage, stage_at
from .ticks import exercise_ids

MOST_EVENTS = 200  # on one table before an exercise, since each answer replays them
_ZONES: dict[str, ev.Zone] = {"hand": "hand", "face-up": "face_up", "slop": "slop"}
_HEAPS = ("pile", "draw pile", "pen", "washed", "direction")
_LOOK_EXAMPLES = "; ".join([*_HEAPS, *(f"NAME {zone}" for zone in _ZONES)])
_SETTING_EXAMPLES = "pile 3 5; draw pile 12; draws 6; turn NAME; after 3 2 1; anticlockwise; rounds=1"
_HELD_CARDS = re.compile(r"(?P<player>.+?) (?P<zone>hand|face-up|slop)(?P<cards>(?: \w+)*)")
_GOALS = {"wash": "washed", "skip": "skipped", "reverse": "reversed", "out": "went_out"}
_QUESTIONS: dict[str, Callable[[Examiner, Move], Exercise]] = {
    "next": Examiner.who_is_next,
    "drawn": Examiner.how_many_drawn,
    "pigs": Examiner.pigs,
    "winner": Examiner.who_wins,
}


def build_lesson(script: Script, lang: Language) -> Lesson:
    builder = _Builder(script, lang)
    try:
        for line in script.lines:
            builder.read(line)
        builder.finish()
    except PigPileError as error:
        raise LogError(script.path, builder.blamed, error.cause) from None
    for exercise, exercise_id in zip(builder.lesson.exercises, exercise_ids(script), strict=True):
        exercise.id = exercise_id
    builder.lesson.cover = cover_of(script)
    return builder.lesson


def cover_of(script: Script) -> list[int]:
    """The cards that the first step points at, or else those of the player to move. No exercise is read."""
    builder = _Builder(script, "en")
    for line in script.lines:
        if line.key == "ask" or (builder.lesson.steps and line.key != "look"):
            break
        builder.read(line)
    return builder.cover()


class _BegunTable(Struct):
    """A `Table:` or `Deal:` line, while the lines that say what each seat holds may still follow."""

    line_number: int
    setting: Setting


class _Builder:
    def __init__(self, script: Script, lang: Language) -> None:
        self.lang = lang
        self._seating = USUAL_PLAYERS
        self._reseated = False  # the players have changed since the last table
        name = re.sub(r"^\d+-", "", Path(script.path).stem).encode(errors="replace").decode()
        self.lesson = Lesson(id=name, title=name)
        self.blamed = 1  # the line that an error is reported at
        self._begun: _BegunTable | None = None
        self._stages: list[Stage] = []
        self._question: dict[str, Line] = {}
        self._told = 0  # the seq at the last step

    @property
    def players(self) -> list[str]:
        return self._seating[self.lang]

    def read(self, line: Line) -> None:
        if line.key in UNDER_ASK and self._question:
            self._question[line.key] = line
            return
        self._set_exercise()
        self.blamed = line.number
        match line.key:
            case "title":
                self.lesson.title = line.said(self.lang)
            case "teaches":
                self.lesson.rules = _numbers(line.text)
            case "table" | "deal":
                self._open_stage()
                self._begun = _BegunTable(line.number, self._read_setting(line))
                self._reseated = False
            case "position":
                self._open_stage()
                self._add_stage(stage_at(position(line.text, self.players)))
            case "players":
                self._open_stage()
                self._seating = line.players
                self._reseated = bool(self._stages)
            case "seat" if self._begun and plain(line.text).startswith("holds"):
                self._begun.setting.seats[line.seat] = _read_holds(plain(line.text).removeprefix("holds"))
            case "seat":
                move, _, draws = plain(line.text).partition(";")
                stage = self._stage()
                drawn = read_cards(draws.strip().removeprefix("draws"))
                stage.make(made_by(stage.ledger.table, line.seat, read_move(move)), drawn)
            case "say":
                self._add_step(line.said(self.lang))
            case "look" if self.lesson.steps and not self._begun:
                self._look(line.text)
            case "ask":
                self._stage()
                self._question = {"ask": line}
            case key:
                raise PigPileError(Phrase("exercise.out_of_place", key=key.title()))

    def finish(self) -> None:
        self._set_exercise()
        self._open_stage()
        if not self.lesson.steps and not self.lesson.exercises:
            raise PigPileError(Phrase("exercise.nothing"))
        shown = sorted({step.table for step in self.lesson.steps})
        self.lesson.tables = [self._stages[index].scenes().pack() for index in shown]
        for step in self.lesson.steps:
            step.table = shown.index(step.table)

    def cover(self) -> list[int]:
        stage = self._stage()
        if not self.lesson.steps:
            return stage.cover()
        [step] = self.lesson.steps
        pile = stage.builder.card_ids.zones.get("pile", []) if "pile" in step.heaps else []
        return stage.cover(step.marked or pile[-1:])

    def _open_stage(self) -> None:
        """Finish the table that has been begun. What is wrong with it is blamed on its own line."""
        if self._begun is None:
            return
        current_line = self.blamed
        self.blamed = self._begun.line_number
        self._add_stage(set_stage(self.players, self._begun.setting))
        self.blamed = current_line
        self._begun = None

    def _add_stage(self, stage: Stage) -> None:
        self._stages.append(stage)
        self._told = stage.ledger.table.seq
        self._reseated = False

    def _stage(self) -> Stage:
        self._open_stage()
        if not self._stages or self._reseated:
            raise PigPileError(Phrase("exercise.players_first" if self._reseated else "exercise.no_table"))
        return self._stages[-1]

    def _seat(self, name: str) -> int:
        """A player may be named in any language."""
        keys = [plain(one) for names in self._seating.values() for one in names]
        return keys.index(name) % len(self.players) if name in keys else find_seat(self.players, name)

    def _read_setting(self, line: Line) -> Setting:
        setting = Setting([Holds() for _ in self.players], dealt=line.key == "deal")
        for part in parts(line.text):
            word, _, rest = part.partition(" ")
            draw_pile = re.fullmatch(r"draw pile (?P<size>[0-9]{1,2})", part)
            if "=" in part:
                setting.rules.update([read_rule(part)])
                read_options(setting.rules)
            elif draw_pile:
                setting.draw_pile = int(draw_pile["size"])
            elif word == "pile":
                setting.pile = read_cards(rest)
            elif word == "draws":
                setting.draws = read_cards(rest)
            elif word == "turn":
                setting.turn = self._seat(rest)
            elif word == "after":
                setting.earlier.append(_numbers(rest))
            elif part == "anticlockwise":
                setting.direction = -1
            else:
                raise PigPileError(Phrase("exercise.unknown_part", part=part[:40], known=_SETTING_EXAMPLES))
        return setting

    def _add_step(self, text: str) -> None:
        stage = self._stage()
        new_scenes = stage.builder.scenes[self._told + 1 :]
        moved = {card_id: zone for scene in new_scenes for card_id, zone, *_ in scene.card_moves}
        self._told = stage.ledger.table.seq
        marked = [card_id for card_id, zone in moved.items() if zone != "wash"]
        self.lesson.steps.append(Step(table=len(self._stages) - 1, seq=self._told, text=text, marked=marked))

    def _look(self, text: str) -> None:
        step = self.lesson.steps[-1]
        card_ids = self._stage().builder.card_ids
        step.marked = []
        for part in parts(text):
            held = _HELD_CARDS.fullmatch(part)
            if part in _HEAPS:
                step.heaps.append(part.removesuffix(" pile"))
            elif held:
                letter = ZONE_LETTERS[_ZONES[held["zone"]]]
                zone = f"{letter}{self._seat(held['player'])}"
                cards = read_cards(held["cards"])
                step.marked += card_ids.find(zone, cards) if cards else card_ids.zones.get(zone, [])
            else:
                raise PigPileError(Phrase("exercise.unknown_part", part=part[:40], known=_LOOK_EXAMPLES))

    def _set_exercise(self) -> None:
        question = self._question
        self._question = {}
        if not question:
            return
        self.blamed = question.get("answer", question["ask"]).number
        if len(self._stage().ledger.events) > MOST_EVENTS:
            raise PigPileError(Phrase("exercise.table_too_long", limit=MOST_EVENTS))
        said = {key: line.said(self.lang) for key, line in question.items()}
        exercise = self._examine(plain(said.get("answer", "any")), said.get("otherwise"))
        self.blamed = question.get("rule", question["ask"]).number
        rules = _numbers(said.get("rule", ""))
        exercise = replace(exercise, ask=said["ask"], hint=said.get("hint", ""), rules=rules)
        exercise.after_steps = len(self.lesson.steps)
        if said.get("right"):
            exercise = with_praise(exercise, said["right"])
        self.lesson.exercises.append(exercise)

    def _examine(self, answer: str, otherwise: str | None) -> Exercise:
        examiner = Examiner(self._stage(), self.lang)
        question, _, move = answer.partition(" after ")
        if question in _QUESTIONS:
            return _QUESTIONS[question](examiner, made_by(examiner.table, examiner.seat, read_move(move)))
        if answer.removeprefix("find ") in _ZONES:
            return examiner.find(_ZONES[answer.removeprefix("find ")])
        if answer == "any":
            return examiner.move(anything, if_wrong(otherwise))
        if answer in _GOALS:
            return examiner.move(brings(_GOALS[answer]), if_wrong(otherwise))
        if answer == "coach":
            estimates = coach_values(examiner.table.to_state(), examiner.seat)
            return graded_exercise(examiner.stage, self.lang, estimates, otherwise=otherwise)
        return line_exercise(examiner.stage, self.lang, read_answer(answer), repeat(if_wrong(otherwise)))


def read_answer(answer: str) -> list[list[Move]]:
    """`8 then 5 or W`: the moves in order, each as a list of those that are equally right."""
    return [[read_move(one) for one in step.split(" or ")] for step in plain(answer).split(" then ")]


def _read_holds(text: str) -> Holds:
    """`HAND / FACE-UP / SLOP`, of which the later ones may be left out."""
    hand, has_face_up, rest = text.partition("/")
    face_up, has_slop, slop = rest.partition("/")
    holds = Holds(read_maybe_seen(hand))
    if has_face_up:
        holds.face_up = read_cards(face_up)
    if has_slop:
        holds.slop = read_maybe_seen(slop)
    return holds


def _numbers(text: str) -> tuple[int, ...]:
    words = plain(text).replace(",", " ").split()
    if not all(re.fullmatch("[0-9]{1,2}", word) for word in words):
        raise PigPileError(Phrase("exercise.not_numbers", text=text[:40]))
    return tuple(map(int, words))
