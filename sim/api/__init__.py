"""`fight()`, `replay()` and `odds()`. The other functions of `sim` are in their own packages."""
