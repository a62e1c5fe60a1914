"""Which widgets keep their scenes and charts ready.

ipywidgets holds every widget until it is closed, and a kernel is not told when an output goes. Closing by a guess could
stop one that is still shown, so all but the latest rest instead: they keep little, and wake when they are next used.
"""

from typing import Protocol

MOST_AWAKE = 8  # more than fit on a screen, where each asks for news every few seconds


class Restful(Protocol):
    def rest(self) -> None: ...


_awake: list[Restful] = []  # the one used longest ago is first


def keep_awake(widget: Restful) -> None:
    forget(widget)
    _awake.append(widget)
    if len(_awake) > MOST_AWAKE:
        _awake.pop(0).rest()


def forget(widget: Restful) -> None:
    if widget in _awake:
        _awake.remove(widget)
