"""Whole pages: sheets, the job sheet, mats, the quick kit and the printer's test sheet."""
