"""Folding, scripts, tokens and numbers."""
