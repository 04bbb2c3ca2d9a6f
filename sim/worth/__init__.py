"""What every system's automated player shares: the scale of worth, targets and remedies."""
