"""Balance work: runs of many variants of a scenario, and what can be said of them."""
