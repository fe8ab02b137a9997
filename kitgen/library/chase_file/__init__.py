"""The chase file: what a GM has fixed about tonight."""
