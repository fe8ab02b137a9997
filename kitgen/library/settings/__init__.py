"""A campaign's `kitgen.yaml`, and themes."""
