"""Picks one grid for each variant. The external grader solves it, so no answer is kept here."""
import json
import random

GRIDS = """
@grids@
""".split()


def generate(data):
    grid = json.loads(random.choice(GRIDS))
    width = max(len(str(stones)) for row in grid for stones in row)
    data["params"]["grid"] = grid
    data["params"]["drawing"] = "\n".join(" ".join(str(stones).rjust(width) for stones in row) for row in grid)
