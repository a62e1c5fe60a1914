"""Whole games between any bots, the coach included, and experiments made of them."""
