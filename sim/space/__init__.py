"""Where things are: a plane, a grid, zones or a line."""
