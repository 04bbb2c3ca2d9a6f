"""Fights that are about something. All of it is behind one test: `table.count(Objective)`.

`queries` reads the state; `intentions` says who is out to escape; `deeds` offers and performs the
shared moves; `shielding` lets a bodyguard take an attack; `tracking` records progress after each
step; `verdict` says who has won.
"""
