"""A battle whose choices, dice and rulings are typed."""
