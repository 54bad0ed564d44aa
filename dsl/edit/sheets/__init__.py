"""YAML entries as grids of text, and what a change to a grid means for them."""
