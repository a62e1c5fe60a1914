"""Recording a game from a real table."""
