"""The one hook by which a value shows itself in a notebook.

A game and a chart sit far below the widgets, so this is the only import in the project that points upwards.
"""

from typing import Any


def widget_for(value: object) -> Any:
    """The widget that draws a `Game`, or a Vega-Lite specification."""
    from .hosts.notebook import widget_for_value

    return widget_for_value(value)
