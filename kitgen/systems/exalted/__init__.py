"""Exalted Modern: dice pools, Predator and Prey."""
