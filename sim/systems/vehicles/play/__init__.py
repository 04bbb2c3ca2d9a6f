"""What a game master types: rulings on tracks, and dice."""
