"""Gestures that draw on the map, and the words in which they are written."""
