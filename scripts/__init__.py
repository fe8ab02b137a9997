"""Tools for working on kitgen. None is installed with it."""
