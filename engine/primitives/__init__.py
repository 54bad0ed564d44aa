"""The operations that the engine provides to rules. Importing a subject registers its own."""

from . import arithmetic, data, geography, groups, position
from .registry import ANY_GROUP, FUNCTIONS, SPELLINGS, Spelling

__all__ = ["ANY_GROUP", "FUNCTIONS", "SPELLINGS", "Spelling"]
__all__ += ["arithmetic", "data", "geography", "groups", "position"]
