"""What people type at the table: their words, their dice, and rulings."""
