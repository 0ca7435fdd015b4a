"""Numba's decorator, with the function's own type kept."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])
_njit = cast(Callable[..., Any], numba.njit)


def compiled(function: Function) -> Function:
    return cast(Function, _njit(function))


def compiled_lean(function: Function) -> Function:
    """Without reference counts, which would take much of the time. It must not allocate."""
    return cast(Function, _njit(_nrt=False, fastmath=True, error_model="numpy")(function))
