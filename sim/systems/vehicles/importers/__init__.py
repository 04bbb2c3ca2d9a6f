"""Ships from other tools' files."""
