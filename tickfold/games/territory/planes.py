"""A view as arrays, for the PettingZoo environment. Bytes are quicker to fill in than arrays."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tickfold.core.rules.territory.bitboard import (
    BOARD,
    CELLS,
    SIDE,
    Bitboard,
    board_of,
    exits,
    spread,
)
from tickfold.core.rules.territory.legality import TURNS, WAIT
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.view import View

LETTERS = ".UDLRudlr"
FENCES, SELF, HUMANS = range(3)
PLANES = 3 + len(Kind)

_SQUARES = np.array(list(CELLS))
_PLACES = {square: place for place, square in enumerate(CELLS)}


def counts(view: View) -> NDArray[np.uint8]:
    """What is on each cell. The plane `SELF` is empty."""
    return _counts(view, PLANES)


def box(view: View) -> NDArray[np.float32]:
    """The counts, and a last plane that holds the share of the turns that have been played."""
    planes = _counts(view, PLANES + 1).astype(np.float32)
    planes[..., PLANES] = (view.turn - 1) / TURNS
    return planes


def for_each_human(planes: NDArray[Any], view: View) -> list[NDArray[Any]]:
    copies = [planes.copy() for _ in view.humans]
    for own, square in zip(copies, view.humans, strict=True):
        row, col = CELLS[square]
        own[row, col, SELF] = 1
    return copies


def _counts(view: View, depth: int) -> NDArray[np.uint8]:
    board = bytearray(_fenced(view.fences, depth))
    for square in view.humans:
        board[depth * _PLACES[square] + HUMANS] += 1
    for kind, square, _ in view.pets:
        board[depth * _PLACES[square] + HUMANS + kind] += 1
    return np.ndarray((SIDE, SIDE, depth), np.uint8, board)


@lru_cache(maxsize=64)
def _fenced(fences: Bitboard, depth: int) -> bytes:
    octets = np.frombuffer(fences.to_bytes(BOARD.bit_length() // 8 + 1, "little"), np.uint8)
    board = np.zeros((len(CELLS), depth), np.uint8)
    board[:, FENCES] = np.unpackbits(octets, bitorder="little")[_SQUARES]
    return board.tobytes()


def legal_letters(view: View) -> tuple[str, ...]:
    """For each human, the actions that are legal if all the others wait."""
    pets, floor = board_of([pet.square for pet in view.pets]), view.floor
    unfenceable = (pets | spread(pets) | board_of(view.humans)) & BOARD
    return tuple([_legal(exits(s, floor), exits(s, unfenceable)) for s in view.humans])


@cache
def _legal(walkable: str, unfenceable: str) -> str:
    return WAIT + walkable + "".join(way.lower() for way in "UDLR" if way not in unfenceable)


def action_mask(legal: str) -> NDArray[np.int8]:
    return _mask(legal).copy()


@cache
def _mask(legal: str) -> NDArray[np.int8]:
    return np.array([letter in legal for letter in LETTERS], np.int8)
