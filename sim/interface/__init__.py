"""What a rule system hands the rest of the program. `sim.plugin` offers it."""
