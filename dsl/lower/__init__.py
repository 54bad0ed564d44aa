"""Builds the engine's map, tables, forces and scenarios from what is in force."""
