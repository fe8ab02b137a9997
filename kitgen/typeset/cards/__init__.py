"""A card in each look, laid out from its design in the look's file."""
