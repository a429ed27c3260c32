"""Spoken times: find the phrases, read the wish in them, settle it on a date, and say it back."""
