"""What a printed piece can say, as plain data."""
