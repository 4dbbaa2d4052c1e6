"""Keeps a long-running server's memory flat."""

import ctypes
import gc
import platform

_glibc = ctypes.CDLL("libc.so.6") if platform.libc_ver()[0] == "glibc" else None
M_ARENA_MAX = -8


def prepare_memory() -> None:
    """Call it once the app is built, and before it serves."""
    gc.freeze()  # so that each collection skips all that the libraries loaded
    if _glibc:  # it would keep a heap for each of many threads, and each would grow to hold a few films
        _glibc.mallopt(M_ARENA_MAX, 2)


def release_memory() -> None:
    gc.collect()  # a conversation refers to itself, so closing it doesn't free its film
    return_freed_memory()


def return_freed_memory() -> None:
    """To the system. The allocator would keep the room that a large film took while it was decoded."""
    if _glibc:
        _glibc.malloc_trim(0)
