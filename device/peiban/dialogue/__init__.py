"""The stages that turn her words into a reply."""
