"""The charts of one game. A mark has the `seq` that a click on it leads to."""
