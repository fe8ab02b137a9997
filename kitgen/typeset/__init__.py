"""Pieces and maps to PDF. Knows paper, fonts and folds, and no game rule."""
