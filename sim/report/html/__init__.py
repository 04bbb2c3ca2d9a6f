"""Pages that stand alone: one file each, with their styles and scripts inside, and no network."""
