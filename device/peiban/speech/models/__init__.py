"""The files of recognisers and voices: which can be had, and how they are installed."""
