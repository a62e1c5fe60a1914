"""A game to show, and a widget as its page sees it."""

import json

import pigpile_replay as pp

GAME = pp.simulate(["철수", "영희", "Zebedee"], seed=7, rules={"rounds": 1})


def view_of(widget):
    """As the page puts it together from the traits."""
    state = widget.get_state(["_large", "_small"])
    parts = json.loads(state["_large"]) | json.loads(state["_small"])["parts"]
    return {name: value for name, (_, value) in parts.items()}
