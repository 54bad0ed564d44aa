"""The map and scenario editor. Its widgets hold no rules logic."""
