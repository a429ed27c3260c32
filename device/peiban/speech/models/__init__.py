"""The recognisers' files: which can be had, and how they are installed."""
