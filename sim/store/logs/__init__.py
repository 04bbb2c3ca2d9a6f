"""A battle's log: in memory, on disk, and played again through today's rules."""
