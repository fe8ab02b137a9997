"""Typer commands: read options, call a job, report."""
