"""Ships and people from the JSON of the sw-adversaries site."""
