"""Seeds that are short enough to be read from the screen and typed after --seed."""

import secrets

SEEDS = 1_000_000


def seed_or_fresh(seed: int | None = None) -> int:
    return secrets.randbelow(SEEDS) if seed is None else seed
