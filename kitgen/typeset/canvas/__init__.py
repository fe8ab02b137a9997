"""What every page is drawn with: the pen, fonts, lines of text, drawings and ornaments."""
