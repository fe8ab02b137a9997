"""Drawing a quick kit: its own blocks, the board, and the three pages as one file."""
