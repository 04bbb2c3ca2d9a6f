"""Terminal text and HTML. It reads results and events, and decides nothing."""
