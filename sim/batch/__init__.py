"""Many battles: workers, tallies, statistics and experiments. Imports scenarios and the bridge."""
