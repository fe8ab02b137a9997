"""A kit to Foundry VTT 13: as one module, or as a file for each document."""
