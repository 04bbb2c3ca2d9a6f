"""A fight that was played on paper and typed up afterwards."""
