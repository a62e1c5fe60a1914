"""Choosing which of this computer's addresses the QR codes lead to."""

from ..app import App
from .invitation import ChooseAddress

__all__ = ["ChooseAddress", "choose_address"]


def choose_address(app: App, request: ChooseAddress) -> None:
    app.nights.choose_address(request.start)
