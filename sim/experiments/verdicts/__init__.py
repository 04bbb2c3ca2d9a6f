"""`verdict`: how fair a fight is, whoever plays well, and what good play does differently.

`judging` measures the `plays`. `watching` notes where a practised side departs from greedy,
`differences` groups those departures, `wording` names each group and `lessons` weighs it.
"""
