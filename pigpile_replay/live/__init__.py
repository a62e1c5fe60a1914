"""Games while they go on: played here, or recorded at a real table."""
