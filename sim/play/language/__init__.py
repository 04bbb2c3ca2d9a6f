"""What people type or write: names, moves and dice, however they are put."""
