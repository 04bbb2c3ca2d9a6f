"""Talents, stunts and perks as data. `sim.plugin.talents` offers them to a system with conditions.

Its keys build on those of `keys`, and its start state includes `building.talent_rows`. Around each
roll it calls the functions of `effects`.
"""
