"""Checking what was read, and saying what is wrong in a GM's words."""
