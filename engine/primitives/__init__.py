"""The operations that the engine provides to rules. Importing a subject registers its own."""

from . import arithmetic, data, dice, effects, geography, groups, paths, position, questions
from .registry import ANY_GROUP, PRIMITIVES, SPELLINGS, Spelling

__all__ = ["ANY_GROUP", "PRIMITIVES", "SPELLINGS", "Spelling"]
__all__ += ["arithmetic", "data", "dice", "effects", "geography", "groups", "paths"]
__all__ += ["position", "questions"]
