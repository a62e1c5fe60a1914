"""What a board shows of a game night."""

from msgspec import Struct

from .invitation import Invitation


class Leading(Struct):
    invitation: Invitation
    seated: bool
