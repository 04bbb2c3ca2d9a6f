"""What a verdict's lessons call the moves whose names are no verbs."""

VERBS = {
    "full_defense": "go on full defense",
    "other_action": "do something else",
    "push_into": "push the foe",
    "maneuver": "place an aspect",
    "use_skill": "use a skill",
    "read": "read the foe",
    "invoke": "invoke an aspect",
    "tag": "tag an aspect",
    "spend_point": "spend a fate point",
    "pass": "let the roll stand",
    "take_hit": "take the hit",
    "accept_compel": "accept a compel",
    "refuse_compel": "refuse a compel",
}
