"""A quick kit to its pieces: the job sheet, the board, the cards and the rules in print."""
