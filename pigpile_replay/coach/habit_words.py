"""What to say of each kind of loss, and where it is taught. Importing this compiles nothing."""

from ..language import Phrase
from .habit_kinds import Habit

_LESSONS: dict[Habit, str] = {
    "face_up_choice": "lay-strong",
    "spent_wild": "shed-low",
    "spent_eight": "shed-low",
    "kept_wild": "endgame",
    "kept_eight": "hog-wash",
    "too_high": "shed-low",
    "too_low": "endgame",
    "too_many": "endgame",
    "too_few": "shed-low",
    "skip_or_reverse": "tips",
    "missed_wash": "hog-wash",
    "hasty_wash": "endgame",
    "needless_pickup": "pickup",
    "missed_pickup": "shed-low",
    "pickup_choice": "face-up",
}


def habit_name(habit: Habit) -> Phrase:
    return Phrase(f"habits.{habit}")


def habit_sentence(habit: Habit) -> Phrase:
    """What the player does. It is true of every move of the kind."""
    return Phrase(f"habits.{habit}_is")


def habit_advice(habit: Habit) -> Phrase:
    return Phrase(f"habits.{habit}_try")


def strength_sentence(habit: Habit) -> Phrase:
    """For a player who loses little in this way."""
    return Phrase(f"habits.{habit}_good")


def lesson_for(habit: Habit) -> str:
    """The id of a lesson in the course."""
    return _LESSONS[habit]
