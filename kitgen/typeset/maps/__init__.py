"""Map artwork."""
