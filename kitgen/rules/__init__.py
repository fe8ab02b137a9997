"""The common ground of every rule set. Pure: no users' files, no printing, randomness passed in."""
