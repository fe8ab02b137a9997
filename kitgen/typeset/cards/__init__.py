"""A card in each look, laid out from its design under `layouts/cards/`."""
