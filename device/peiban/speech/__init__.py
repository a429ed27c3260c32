"""End of turn, recognisers, voices and their model files."""
