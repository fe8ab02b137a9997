"""What an Exalted kit's cards, mats and documents say."""
