"""A game that is in the trash, or whose folder has been moved. Nothing is played until it is back."""

import os

from ...language import Phrase, PigPileError
from ...log.writer import Writer


def is_taken_away(writer: Writer) -> bool:
    problem = writer.problem
    return problem is not None and says_taken_away(problem) and file_is_missing(writer)


def says_taken_away(error: PigPileError) -> bool:
    cause = error.cause
    return isinstance(cause, Phrase) and cause.key in ("log.removed", "log.folder_moved", "log.not_in_folder")


def file_is_missing(writer: Writer) -> bool:
    return writer.path is not None and not os.path.lexists(writer.path)
