"""Themes, page templates and style sheets."""
