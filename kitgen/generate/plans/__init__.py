"""Street plans, one to a module."""
