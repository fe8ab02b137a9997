"""A kit to Tabletop Simulator: pictures, and a saved object that lays them out."""
