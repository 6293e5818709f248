"""Reading, writing and calling as C does, in this process's word size."""

import ctypes
import os
from collections.abc import Callable

Word = ctypes.c_ssize_t
Function = ctypes.CFUNCTYPE(Word, *[Word] * 13)
BITS = 8 * ctypes.sizeof(Word)

# The shim never unloads, and may call back as long as the process lives.
forever: list[object] = []


def by_word_size(with_32_bits: int, with_64_bits: int) -> int:
    return with_32_bits if BITS == 32 else with_64_bits


def as_address(word: int) -> int:
    return ctypes.c_size_t(word).value


def as_int(word: int) -> int:
    return ctypes.c_int(word).value


def text_at(address: int) -> str:
    return ctypes.string_at(as_address(address)).decode("latin-1") if address else ""


def put_text(text: str, address: int, size: int) -> None:
    data = text.encode("latin-1")[:as_int(size) - 1] + b"\0"
    ctypes.memmove(as_address(address), data, len(data))


def allocate(size: int) -> int:
    forever.append(memory := ctypes.create_string_buffer(size))
    return ctypes.addressof(memory)


def lasting(text: str) -> int:
    put_text(text, address := allocate(len(text) + 1), len(text) + 1)
    return address


def caller_of(address: int) -> Callable[..., int]:
    """With 32 bits, every call comes on a stack that is aligned to only 4 bytes."""
    if BITS == 64:
        return lambda *words: int(Function(address)(*words, *[0] * (13 - len(words))))
    old_call = ctypes.CDLL(os.environ["TROUPE_GAME"]).old_call
    return lambda *words: int(old_call(Word(address), (Word * 13)(*words)))
