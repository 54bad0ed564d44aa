"""Turns what a designer does into small changes of source text. Nothing here touches a file."""
