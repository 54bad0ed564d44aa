"""Decides which declarations are in force for one selection of variants."""
