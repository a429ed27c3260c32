"""ELIZA, which answers when no generated reply passes."""

from peiban.dialogue.eliza.engine import Eliza, ElizaState

__all__ = ["Eliza", "ElizaState"]
