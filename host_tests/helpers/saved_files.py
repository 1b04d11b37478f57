"""The files under saved/, written as the manual describes them."""

import json
from binascii import crc32

TABLE = {"played": 3, "won": 2, "streak": 1, "fewest_queries": 5, "shortest_seconds": 60}


def sealed(document):
    body = json.dumps({key: document[key] for key in document if key != "crc32"})[:-1].encode()
    return body + b', "crc32": %d}\n' % crc32(body)


def score_file(games):
    return {"saved/scores.json": sealed({"version": 1, "games": games})}


def full_score_file():
    """As many tables as the file holds, among them those of the ready-made games."""
    keys = [f"colors={c} queries={q}" for c in range(2, 7) for q in (5, 6, 8, 10, 12, 20)]
    return score_file(dict.fromkeys(keys, TABLE))
