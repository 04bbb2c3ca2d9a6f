"""The rule systems, one folder each. They import engine, keys and conditions, not each other."""

import sim.moved  # noqa: F401
