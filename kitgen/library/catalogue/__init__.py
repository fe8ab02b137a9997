"""The built-in content and users' own, gathered into one library."""
