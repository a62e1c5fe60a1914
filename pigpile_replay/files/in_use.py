"""Windows will not replace, rename or delete a file that any program has open, and may not open it either.

Mostly that is a reader, a virus scanner or a sync client, which lets go in a moment. Excel holds on.
"""

import os
import sys
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")
ON_WINDOWS = sys.platform == "win32"
SHARING_VIOLATION = 32
LOCK_VIOLATION = 33
TRIES = 12  # about two seconds, which is less than others wait for a lock that is held meanwhile
TRIES_TO_READ = 5  # a folder may hold many files that can never be read


def is_in_use(error: BaseException) -> bool:
    """Whether another program has the file open.

    Windows often says only "access is denied". That counts too, if the file is there and is not read-only.
    """
    if not (ON_WINDOWS and isinstance(error, PermissionError)):
        return False
    if getattr(error, "winerror", None) in (SHARING_VIOLATION, LOCK_VIOLATION):
        return True
    target = error.filename2 or error.filename
    if not target:
        return False
    return os.path.isfile(target) and os.access(target, os.W_OK)  # noqa: PTH113


def when_free(action: Callable[[], Result], *, tries: int = TRIES) -> Result:
    """Do something to a file, trying again while it is in use. The last refusal is raised.

    when_free(lambda: draft.replace(path))
    """
    try:
        return action()
    except PermissionError as error:
        if not is_in_use(error):
            raise
    import tenacity  # only now, since it imports Tornado, which is slow

    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(is_in_use),
        stop=tenacity.stop_after_attempt(tries),
        wait=tenacity.wait_exponential(multiplier=0.01, max=0.25),
        reraise=True,
    )
    return retrying(action)
