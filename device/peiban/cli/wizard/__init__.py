"""The questions of `peiban setup`."""
