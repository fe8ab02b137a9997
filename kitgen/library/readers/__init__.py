"""Files as users save them, to trees that remember each value's line."""
