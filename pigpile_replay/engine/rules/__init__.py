"""Which events are allowed, what each does, and what is due after it."""
