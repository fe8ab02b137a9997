"""The pages of a full or a source kit, filled from a game's figures and its phrasebook."""
