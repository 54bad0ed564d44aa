"""Turns rule text and YAML nodes into declarations."""
