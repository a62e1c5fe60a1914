"""Choosing which of this computer's addresses the QR codes lead to."""

from msgspec.structs import replace

from ...language import Phrase, PigPileError
from ..app import App
from ..core.messages import Request


class ChooseAddress(Request, tag="choose_address"):
    start: str


def choose_address(app: App, request: ChooseAddress) -> None:
    """For every table and every page, since which address works depends on the computer's networks alone."""
    if app.address is None or all(network.start != request.start for network in app.address.networks):
        raise PigPileError(Phrase("night.address_gone"))
    app.address = replace(app.address, start=request.start)
