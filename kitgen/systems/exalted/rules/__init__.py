"""Exalted's tables and its turn. Nothing here knows how a kit is printed."""
