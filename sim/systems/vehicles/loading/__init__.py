"""From a scenario's keys to the start state."""
