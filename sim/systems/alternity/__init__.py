"""Alternity (1998), house-ruled: steps and degrees, and rounds of four simultaneous phases."""
