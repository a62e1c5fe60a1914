"""The requests of any screen that has charts."""

from ..core.messages import Request, SlowRequest
from ..core.screen import Download


class LoadCharts(SlowRequest, tag="charts"):
    """Make the charts for the query and language as they are now. They arrive in the view."""


class GetVega(Request, tag="vega"):
    """A notebook has no server of ours to fetch the script from. It asks once a page."""

    REPLY = str


class SaveReport(SlowRequest, tag="report"):
    REPLY = Download
