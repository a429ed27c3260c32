"""What `peiban doctor` examines. Each finding that is not well gives its remedy."""
