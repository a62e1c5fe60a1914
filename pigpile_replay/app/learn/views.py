"""The lessons and the rules card as plain data, for their screen and for a saved page."""

from msgspec import Struct, field

from ...language import Text
from ...learn.own_lessons import LessonLink
from ...learn.practice import Topic
from ...learn.profiles import Profile
from ...learn.syllabus import Translations
from ..core.messages import View


class Pupils(Struct):
    profiles: list[Profile]
    can_change: bool = True  # whether there can be more than one
    problem: Text | None = None
    fixed: str | None = None  # the pupil who is at work on this screen, whoever the tab's is


class LearnView(View, tag="learn"):
    lessons: list[Translations]
    topics: tuple[Topic, ...]
    pupils: Pupils
    own_lessons: list[LessonLink] = field(default_factory=list)
    removed_lessons: list[LessonLink] = field(default_factory=list)
    guided: list[str] = field(default_factory=list)  # the pupils who are in the middle of a guided round
    is_try_again: bool = False  # the lessons are a player's worst moments


class CardView(View, tag="card"):
    """The rules on one page. It needs only words."""
