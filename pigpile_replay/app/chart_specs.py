"""A chart as the specification that a page draws."""

import threading
from collections.abc import Callable
from typing import Any

from altair.utils.schemapi import debug_mode

from ..charts.context import Chart
from ..language import Language
from ..stats import Season

_ALTAIR = threading.Lock()  # its switch for validation is one global


def spec_of(draw: Callable[..., Chart], season: Season, lang: Language, **options: object) -> dict[str, Any]:
    # Altair's validation takes most of a second a dashboard. The tests validate every chart instead.
    with _ALTAIR, debug_mode(False):
        return draw(season, lang=lang, **options).to_dict(validate=False)
