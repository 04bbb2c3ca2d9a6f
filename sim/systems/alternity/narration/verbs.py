"""What a verdict's lessons call the moves whose names are no verbs."""

VERBS = {
    "called_shot": "call a shot",
    "burst": "fire a burst",
    "autofire": "use autofire",
    "double_shot": "fire a double shot",
    "double_strike": "strike twice",
    "multistrike": "make a multistrike",
    "two_weapons": "attack with two weapons",
    "guarded_attack": "make a guarded attack",
    "next_target": "turn to the next target",
    "off_hand_parry": "parry with the off hand",
    "last_resort": "spend a last resort point",
    "decline": "pass up the chance",
    "draw": "draw a weapon",
    "change_mode": "change the fire mode",
    "all_out": "move all-out",
}
