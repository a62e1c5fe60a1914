"""The club's page, and its post."""
