"""The state machine of the device, and the threads that drive it."""
