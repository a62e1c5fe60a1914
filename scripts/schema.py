"""Rebuild docs/log.schema.json from the event types: `make schema`."""

import json
import sys
from pathlib import Path

import msgspec

from pigpile_replay.engine.events import NEWEST_FORMAT, AnyEvent


def schema() -> dict:
    known = msgspec.json.schema(AnyEvent)
    remark = {
        "type": "object",
        "required": ["seq", "type", "remark"],
        "properties": {
            "seq": {"type": "integer"},
            "type": {"type": "string", "not": {"enum": list(known.pop("discriminator")["mapping"])}},
            "remark": {"const": True},
        },
    }
    about = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"One line of a log, up to format {NEWEST_FORMAT}",
    }
    return about | known | {"anyOf": [*known["anyOf"], remark]}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(schema(), indent=1) + "\n", encoding="utf-8")
