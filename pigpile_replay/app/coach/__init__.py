"""The coach's review, as the screens show it."""
