"""What the user has said about a file that could be read in more than one way."""

from msgspec import Struct


class Choices(Struct, frozen=True, omit_defaults=True):
    roles: dict[str, str] = {}  # by a column's label
    sheets: tuple[str, ...] = ()  # the only ones to read
    answers: dict[str, str] = {}  # by a question's name
