"""The table, the dice, the scheduler and the battle loop. Imports only `events`."""
