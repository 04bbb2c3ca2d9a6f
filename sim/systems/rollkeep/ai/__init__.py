"""What greedy thinks each choice is worth."""
