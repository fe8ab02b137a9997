"""What an SLA kit's cards, mats and documents say."""
