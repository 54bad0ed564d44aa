"""Resolves names and checks types, one declaration at a time."""
