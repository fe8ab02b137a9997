"""How default kits play, measured by simulated chases."""
