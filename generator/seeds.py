"""Random streams that depend only on a seed and a place, never on workers or on hash order."""

import hashlib
import json
import random


def digest(*parts: object) -> int:
    text = json.dumps([str(part) for part in parts])
    return int.from_bytes(hashlib.sha256(text.encode()).digest(), "big")


def stream(*parts: object) -> random.Random:
    return random.Random(digest(*parts))
