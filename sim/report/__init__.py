"""Terminal text and HTML. It reads results and events, and decides nothing.

May import analyses, the store, and all that they import.
"""
