"""The quick chase, which every game shares: its figures, its round, its drivers and its words."""
