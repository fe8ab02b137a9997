"""Convoys, weapons, altitude and heat, each on the round's one seam."""
