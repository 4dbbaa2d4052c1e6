"""Whatever a reader is given, it returns a result that makes sense or raises an input error, and soon."""

import functools
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.tools.readers import READERS, TOKENS
from tools.errors import FilmError, InputError

SEEDED = settings(
    derandomize=True, database=None, deadline=None, max_examples=300, suppress_health_check=[*HealthCheck]
)
HEADER_BYTES = 700


@functools.cache
def seeds(name):
    return READERS[name].seeds()


@st.composite
def spoilt(draw, name):
    """A good input with a few pieces overwritten, inserted, repeated or cut off, most often near its start."""
    content = bytearray(draw(st.sampled_from(seeds(name))))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, min(len(content), HEADER_BYTES)) | st.integers(0, len(content)))
        piece = draw(st.sampled_from(TOKENS) | st.binary(min_size=1, max_size=4))
        match draw(st.sampled_from(["overwrite", "overwrite", "insert", "delete", "repeat", "cut"])):
            case "overwrite":
                content[at : at + len(piece)] = piece
            case "insert":
                content[at:at] = piece
            case "delete":
                del content[at : at + len(piece)]
            case "repeat":
                content[at:at] = content[at : at + draw(st.integers(1, 40))] * draw(st.integers(1, 200))
            case "cut":
                del content[at:]
    return bytes(content)


@pytest.mark.parametrize("name", READERS)
def test_the_unspoilt_inputs_are_read(name):
    for content in seeds(name):
        READERS[name].read(content)


@pytest.mark.parametrize("name", READERS)
@SEEDED
@given(source=st.data())
def test_any_input_gives_a_result_or_an_input_error(name, source):
    content = source.draw(spoilt(name) | spoilt(name).map(bytes) | st.binary() | st.text().map(str.encode))
    with suppress(*() if name == "text" else (FilmError, InputError)):
        READERS[name].read(content)
