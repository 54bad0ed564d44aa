"""What the pointer does on the map: one tool to a file."""
