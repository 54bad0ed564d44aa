"""The compiled ruleset and its evaluation. It knows no text, no files and no game."""
