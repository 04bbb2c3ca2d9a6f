"""Balance work: compare, sweep, tune and weigh variants of a scenario; tournaments and days."""
