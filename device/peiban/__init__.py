"""peiban: an offline voice companion for old people who live alone."""
