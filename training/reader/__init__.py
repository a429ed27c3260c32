"""The reader: a second set of top layers, which learns from more kinds of text than replies."""
