"""`[map]`: typed rows or an exported file in, and the ground with everyone on it out."""
