"""The common ground of every rule set. Pure: no files, no printing, randomness passed in."""
