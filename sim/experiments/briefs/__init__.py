"""`tune` for a whole brief: several keys, and a band for each of several measures."""
