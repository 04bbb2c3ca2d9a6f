"""A map's geometry, turned into lookup tables. Only this imports SciPy and Shapely for battles."""
