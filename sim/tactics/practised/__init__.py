"""The player who has rehearsed this very fight.

It adds the learned `weights` of one of its `styles`, for the `cues` that it notices, to greedy's
opinion, and is `choosing` the best score. While a side learns, `exploring` draws its choices by
their scores, and `rehearsing` credits each by the `forecasts` and `payoffs` that follow.
`sim.batch.practice` turns that credit into weights.
"""
