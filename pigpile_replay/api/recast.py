"""How a plain value of a lower layer becomes the public class that extends it."""

from typing import TypeVar

Public = TypeVar("Public")


def recast(plain: object, public_class: type[Public]) -> Public:
    """The same value as `public_class`, a subclass that adds only methods. Nothing is read or verified again."""
    if isinstance(plain, public_class):
        return plain
    public = object.__new__(public_class)
    vars(public).update(vars(plain))
    return public
