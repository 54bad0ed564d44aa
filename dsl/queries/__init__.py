"""Questions that lead between source text and what it compiles to."""
