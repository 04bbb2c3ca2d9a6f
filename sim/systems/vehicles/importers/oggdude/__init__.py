"""Vehicles from the XML of OggDude's character generator, as a commented scenario."""
