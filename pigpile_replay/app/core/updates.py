"""Working out which fields of a view a page does not have yet."""

import hashlib

import msgspec
from msgspec import Raw

from .messages import Update, View

Part = tuple[str, Raw]  # a field's digest, and its JSON


class SentView:
    """What a page was last sent."""

    def __init__(self) -> None:
        self.parts: dict[str, Part] = {}
        self.address: tuple[str, dict[str, str]] | None = None  # the path and the query; None before the first view
        self._sight_id = 0
        self._values: dict[str, object] = {}  # from which the parts were encoded

    def update_to(self, view: View, path: str, query: dict[str, str], sight_id: int) -> Update | None:
        """What the page must be sent, if anything. It is taken to have that from now on."""
        values = {"screen": view.__struct_config__.tag, **msgspec.structs.asdict(view)}
        parts = {name: self._part(name, value) for name, value in values.items()}
        old_digests = {name: digest for name, (digest, _) in self.parts.items()}
        changed = {name: (digest, json) for name, (digest, json) in parts.items() if digest != old_digests.get(name)}
        has_moved = (path, query) != self.address
        is_awaited = sight_id != self._sight_id
        self.parts = parts
        self.address = (path, query)
        self._sight_id = sight_id
        self._values = values
        return Update(path, query, changed, sight_id) if changed or has_moved or is_awaited else None

    def keep_only_digests(self) -> None:
        self.parts = {name: (digest, Raw()) for name, (digest, _) in self.parts.items()}
        self._values = {}

    def _part(self, name: str, value: object) -> Part:
        """A value that is the same object as last time is not encoded again."""
        if name in self._values and self._values[name] is value:
            return self.parts[name]
        json = msgspec.json.encode(value)
        return hashlib.blake2b(json, digest_size=8).hexdigest(), Raw(json)
