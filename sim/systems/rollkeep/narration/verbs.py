"""What a verdict's lessons call the moves whose names are no verbs."""

VERBS = {
    "body_shot": "go for the body",
    "limb_shot": "go for a limb",
    "head_shot": "go for the head",
    "draw": "draw a weapon",
    "treat": "treat wounds",
    "throw": "throw the foe",
}
