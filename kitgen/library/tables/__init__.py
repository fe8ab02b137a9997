"""Entries that are kept outside YAML: spreadsheets, Markdown tables and stat blocks, all read as tables."""
