"""What she has told us. docs/memory.md explains how it is kept and found."""

from peiban.dialogue.memory.stage import Memory

__all__ = ["Memory"]
