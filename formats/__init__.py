"""Drawings, and the files that other programs read."""
