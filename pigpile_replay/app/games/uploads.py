"""The files that wait to be imported."""

import hashlib

from msgspec import Struct

from ...language import Phrase, PigPileError
from ...library.importing import ImportPlan
from ..core.recent import Recent

MOST_UPLOADS = 5


class Uploaded(Struct):
    """A file, and what became of it."""

    name: str
    data: bytes
    written: ImportPlan | None = None


class Uploads:
    def __init__(self) -> None:
        self._files: Recent[str, Uploaded] = Recent(MOST_UPLOADS)

    def keep(self, name: str, data: bytes) -> str:
        """Gives the key by which an address names the file."""
        key = hashlib.sha256(data).hexdigest()[:12]
        self._files.put(key, Uploaded(name, data))
        return key

    def get(self, key: str) -> Uploaded | None:
        return self._files.get(key)

    def __getitem__(self, key: str) -> Uploaded:
        upload = self.get(key)
        if upload is None:  # newer ones have taken its place
            raise PigPileError(Phrase("games.upload_lost"))
        return upload
