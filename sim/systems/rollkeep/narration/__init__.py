"""Events and combatants in words."""
