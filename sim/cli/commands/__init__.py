"""Each module is the command of its name, and has a function `command`.

A module imports what it needs inside that function, so that no command pays for another's imports.
"""
