"""A chase, one decision at a time, under any system's rules."""
