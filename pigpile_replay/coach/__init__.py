"""The coach: sampling unseen cards, compiled rollouts, reviews and experiments. docs/coach.md has the method."""
