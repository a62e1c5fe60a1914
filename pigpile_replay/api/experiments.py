"""`experiment` and `try_tips`. They come through this layer, so that their progress shows in a notebook's cell."""

from ..simulation.experiments import experiment
from ..simulation.tips import try_tips

__all__ = ["experiment", "try_tips"]
