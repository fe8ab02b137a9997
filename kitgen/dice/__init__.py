"""The kinds of test that a game may use: a roll, who wins it, and how it is explained."""
