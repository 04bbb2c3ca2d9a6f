"""House rules replace single functions of a rule system, without a fork.

`files` runs those that a user names, `finding` turns a scenario's names into a system, and
`binding` makes that system. `sim.compiled.subset` checks their code.
"""
