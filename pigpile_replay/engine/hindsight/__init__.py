"""What the rest of a log proves about cards that were not seen."""
