"""Views that can stand in for any feature's own."""

from .messages import View


class ResultsHiddenView(View, tag="results_hidden"):
    """With no-spoilers on, it stands in for a screen that prints results, until the reader asks to see that."""
