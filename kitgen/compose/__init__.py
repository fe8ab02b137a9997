"""A kit to the pieces that every system shares: obstacle cards, map notes and the briefing."""
