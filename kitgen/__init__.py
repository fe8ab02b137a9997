"""Printable, playtested chase kits."""
