"""How much a file may hold. Content can come from a stranger, so nothing is unbounded."""

MEGABYTE = 1_000_000

MOST_BYTES = 10 * MEGABYTE
MOST_UNZIPPED = 100 * MEGABYTE
MOST_ENTRIES = 10_000
MOST_DEPTH = 30
MOST_VALUES = 500_000
"""Keys and values in one file, with each alias counted as all that it stands for."""
MOST_CHARACTERS = 20_000
"""In one value."""
MOST_CELLS = 2_000_000
"""In a spreadsheet."""
MOST_COLUMNS = 200
"""With a heading."""
MOST_LINES = 50_000
"""In a text file."""
MOST_MARKDOWN = 500_000
"""Characters in a Markdown page, which is slow to parse."""
MOST_TAGS = 5_000_000
"""In a workbook's XML, which has a few for each cell."""
MOST_PIXELS = 25_000_000
MOST_FILES = 20_000
"""In one folder and those inside it."""
MOST_PLACES = 100
"""On a saved kit's map."""
MOST_WAYS = 5_000
"""Across a saved kit's map."""
