"""Her records, in one SQLite file. Times are stored as Unix seconds."""
