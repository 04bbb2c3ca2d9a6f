"""The terminal interface of `play` and `replay --step`."""
