"""How a phone gets in: a link, and its QR code."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO

from msgspec import Struct

from ..core.messages import Request


class Network(Struct, frozen=True):
    start: str
    adapter: str  # the system's name for it, such as Wi-Fi


class Address(Struct, frozen=True):
    """Where the app's server can be reached. `only_here` if it listens on this computer alone."""

    start: str  # such as http://192.168.0.5:8866
    only_here: bool
    networks: tuple[Network, ...] = ()  # the starts to choose from


class Invitation(Struct, frozen=True):
    link: str
    qr: str  # a data: address
    address: Address


class ChooseAddress(Request, tag="choose_address"):
    """Which of this computer's networks the QR codes lead to."""

    start: str


@lru_cache(maxsize=64)
def invitation(address: Address, path: str) -> Invitation:
    import segno  # slow to import

    link = address.start + path
    picture = BytesIO()
    segno.make(link, micro=False).save(picture, kind="svg", light="#fff", omitsize=True)
    qr = f"data:image/svg+xml;base64,{b64encode(picture.getvalue()).decode()}"
    return Invitation(link, qr, address)
