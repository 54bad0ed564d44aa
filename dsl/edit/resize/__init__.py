"""Adds and cuts rows and columns, and relabels the map where it must."""
