"""`kit.json`: writing it, reading it, and bringing an old one up to date."""
