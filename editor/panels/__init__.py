"""The docked panels: one to a file."""
