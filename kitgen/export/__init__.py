"""A kit to Foundry VTT, Tabletop Simulator and PNG files."""
