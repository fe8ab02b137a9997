"""Games that are written as data: kitgen's four, and any that a GM defines. They play at the quick level."""
