"""What the automated player thinks each choice is worth."""
