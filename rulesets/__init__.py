"""The bundled games and the rule library: data only."""
