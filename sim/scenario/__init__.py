"""Files in, a validated start state out. Imports the systems and all that they import."""
