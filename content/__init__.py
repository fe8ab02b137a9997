"""The built-in districts, obstacles, vehicles, rules tables and rule text."""
