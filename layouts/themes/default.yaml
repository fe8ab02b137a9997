# Each kit takes the look of its own game.
look: system
