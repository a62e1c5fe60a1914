"""Our own charts draw themselves offline. Altair's renderer, which draws everybody else's, is left alone."""

import sys
from typing import Any

import altair as alt

from .output import show

Chart = alt.Chart | alt.LayerChart


class _Offline:
    CAN_SHRINK = True  # they are designed for a phone too

    def _repr_mimebundle_(self: Any, *arguments: Any, **options: Any) -> Any:
        # Altair's default renderer fetches its code from the internet. One that the user chose is obeyed.
        is_ours_to_draw = "ipykernel" in sys.modules and alt.renderers.active == "default"
        shown: Any = show(self) if is_ours_to_draw else super()
        return shown._repr_mimebundle_(*arguments, **options)


class OfflineChart(_Offline, alt.Chart):
    pass


class OfflineLayerChart(_Offline, alt.LayerChart):
    pass


def offline(chart: Chart) -> Chart:
    """The class is changed in place, since Altair has no other way that its copies keep."""
    object.__setattr__(chart, "__class__", OfflineChart if isinstance(chart, alt.Chart) else OfflineLayerChart)
    return chart
