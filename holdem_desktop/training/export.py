"""Turns a ledger into the table that ships: smoothed, cleaned of noise, and rounded to bytes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.players.expert.book import CHANCE_STEPS, pack_gains, unpack_keys
from holdem_desktop.players.expert.buckets import COARSE, FINE
from holdem_desktop.players.expert.shelf import table
from holdem_desktop.players.expert.situation import CALL, FIELDS, MOVES
from holdem_desktop.training.archive import write_table
from holdem_desktop.training.ledger import GAIN, REGRET, SEEN, TRIED, Floats, Ledger

_FEWEST_VISITS = 600
"""A rarer situation has not settled, and is played like the nearest one that has."""
_RAREST = 0.06
_PLAYS_BORROWED, _GAINS_BORROWED = 3.0, 4.0
"""How many hands' worth of evidence a bucket takes from its neighbours."""


def export(name: str, ledger: Ledger, count: int) -> None:
    slots = np.flatnonzero(ledger.visits >= _FEWEST_VISITS)
    slots = slots[np.argsort(ledger.keys[slots])]
    fields = dict(zip(FIELDS, unpack_keys(ledger.keys[slots]).T, strict=True))
    needed = (fields["street"] < 3) | (fields["rivals"] > 1)  # The other rivers are solved live.
    slots, streets = slots[needed], fields["street"][needed]
    chances, gains, evidence = [], [], []
    for street in np.unique(streets):
        some, closeness = slots[streets == street], _closeness(street, count)
        rows = ledger.first_rows[some, None] + np.arange(len(closeness))
        allowed = (ledger.menus[some, None, None] >> np.arange(MOVES) & 1).astype(np.float32)
        learned = ledger.rows[rows]
        chances.append(_chances(learned, ledger.played[rows], allowed, closeness))
        gains.append(_gains(learned, closeness))
        evidence.append(learned[..., SEEN].mean(axis=1))
    write_table(
        name,
        keys=ledger.keys[slots],
        menus=ledger.menus[slots].astype(np.uint8),
        evidence=np.concatenate(evidence).clip(0, 60_000).astype(np.float16),
        chances=_by_move(chances),
        gains=_by_move(gains),
    )


def _by_move(streets: list[NDArray[Any]]) -> NDArray[Any]:
    """A move's figures lie together, because they then pack better."""
    return np.concatenate([each.reshape(-1, each.shape[-1]) for each in streets]).T.copy()


def _closeness(street: int, count: int) -> Floats:
    """For each bucket, weights for the others that fall off with distance."""
    if street:
        stored = table("buckets", "centres", "coarse")
        points = stored["centres"][street - 1]
        if count == COARSE:
            members = np.eye(COARSE)[stored["coarse"][street - 1]]
            points = members.T @ points / np.maximum(1, members.sum(axis=0))[:, None]
    else:
        points = table("matchups", "equity")["equity"].astype(np.float32)
    gaps = np.square(points[:, None] - points).sum(axis=2)
    near = np.sort(gaps, axis=1)[:, 4 if count == FINE else 2, None]
    return np.asarray((1 + gaps / near) ** -4, np.float32)


def _chances(learned: Floats, played: Floats, allowed: Floats, near: Floats) -> NDArray[np.uint8]:
    current = _shares((learned[..., REGRET : REGRET + MOVES].clip(0) + 1e-12) * allowed)
    # Rivals never hold some buckets here; the hero tried them, and its regrets stand in.
    played = played + current * np.minimum(2, learned[..., SEEN, None])
    chances = _shares(played + _PLAYS_BORROWED * _shares(near @ played + 1e-20 * allowed))
    chances = _shares(chances * (chances >= _RAREST))
    return np.round(chances * CHANCE_STEPS).astype(np.uint8)


def _gains(learned: Floats, near: Floats) -> NDArray[np.int8]:
    sums, tried = (
        learned[..., GAIN + CALL : GAIN + MOVES],
        learned[..., TRIED + CALL : TRIED + MOVES],
    )
    around = (near @ sums) / (near @ tried + 1e-20)
    return pack_gains((sums + _GAINS_BORROWED * around) / (tried + _GAINS_BORROWED))


def _shares(amounts: Floats) -> Floats:
    return np.asarray(amounts / amounts.sum(axis=-1, keepdims=True), np.float32)
