"""The pieces of the source pane, and what the panels of text share."""
