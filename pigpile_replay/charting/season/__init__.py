"""The charts of many games."""
