"""`kitgen play`: a whole chase at the terminal."""
