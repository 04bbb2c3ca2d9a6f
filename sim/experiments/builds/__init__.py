"""What a sheet costs, and `builds`: the strongest sheets that the points will buy."""
