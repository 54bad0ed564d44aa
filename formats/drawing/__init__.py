"""Draws a ruleset as one scene of shapes, and writes the scene as SVG, PNG or PDF."""
