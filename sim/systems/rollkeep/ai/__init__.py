"""What greedy thinks each choice is worth. It imports only `rules`."""
