"""Reading lessons in every language: the course, which is the lessons that ship, or a teacher's own."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..files import LogError
from ..files.disk import is_folder, list_folder, read_bytes
from ..language import LANGUAGES, Language, Phrase, say
from .building import build_lesson
from .lesson import Lesson
from .script import read_script
from .ticks import ExerciseIds

SUFFIX = ".lesson"
FOLDER = Path(__file__).parent / "lessons"
# Enough for a first round.
SHORT_PATH = ("goal", "deal", "playing", "pickup", "hog-wild", "hog-wash", "hog-tied", "ewe-turn", "face-up", "slop")

Translations = dict[Language, Lesson]


def parse_lesson(data: bytes, path: Path) -> Translations:
    script = read_script(data, path)
    return {lang: build_lesson(script, lang) for lang in LANGUAGES}


def read_lessons(paths: Sequence[Path]) -> list[Translations]:
    """The files named, and the lessons in the folders named, by name."""
    files: list[Path] = []
    for path in paths:
        files += list_folder(path, SUFFIX) if is_folder(path) else [path]
    if not files:
        raise LogError(paths[0], None, Phrase("exercise.no_lessons"))
    lessons = [parse_lesson(read_bytes(file), file) for file in files]
    for file, translations in zip(files, lessons, strict=True):
        for lesson in translations.values():
            lesson.id = own_lesson_id(file)
    return lessons


def own_lesson_id(file: Path) -> str:
    """Never one of the course's ids."""
    return f"own:{file.name}".encode(errors="replace").decode()


@cache
def _files() -> dict[str, Path]:
    """The course's, by lesson id: 06-hog-wash.lesson is "hog-wash"."""
    return {path.stem.partition("-")[2]: path for path in sorted(FOLDER.glob(f"*{SUFFIX}"))}


def lesson_ids() -> list[str]:
    return list(_files())


@cache
def course_lesson(name: str) -> Translations:
    file = _files()[name]
    translations = parse_lesson(file.read_bytes(), file)
    for lesson in translations.values():
        lesson.short = name in SHORT_PATH
    return translations


def course() -> list[Translations]:
    return [course_lesson(name) for name in _files()]


def exercise_ids_by_lesson(lessons: Sequence[Translations]) -> ExerciseIds:
    english = [translations["en"] for translations in lessons]
    return {lesson.id: [exercise.id for exercise in lesson.exercises] for lesson in english}


def is_course(lessons: Sequence[Translations]) -> bool:
    """Whether these are the lessons that ship, and not a teacher's own."""
    return any(translations["en"].short for translations in lessons)


def title_of(lessons: Sequence[Translations], lang: Language) -> str:
    """For a page that holds them all."""
    return lessons[0][lang].title if len(lessons) == 1 else say("learn.learn", lang)
