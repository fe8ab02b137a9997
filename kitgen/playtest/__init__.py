"""A kit to its odds, by playing it."""
