"""Button, light, microphone and speaker, and their stand-ins."""
