"""Her week, for her family: gathered, compared with her usual, put into words and sent."""
