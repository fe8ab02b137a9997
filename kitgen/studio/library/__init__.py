"""The Library screen: entries, and the files that own them."""
