"""Build the start state from keys that have been read, and plan the players."""
