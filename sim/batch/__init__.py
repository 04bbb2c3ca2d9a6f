"""Many battles of one scenario: workers, pools, tallies and statistics."""
