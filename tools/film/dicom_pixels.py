"""The values that a DICOM file stores, whatever its compression and wherever in each word they lie."""

import struct

import imagecodecs
import numpy as np
from pydicom import Dataset, uid
from pydicom.encaps import get_frame
from pydicom.pixels import get_decoder, pixel_array
from pydicom.pixels.decoders.base import DecodeRunner

from tools.errors import FilmError
from tools.film.geometry import Pixels

# pydicom's own choices for these are GDCM, which ends the process on a damaged stream, and a GPL library.
# This module stands in as its plugin, which takes DECODER_DEPENDENCIES, is_available and decode_frame.
DECODER_DEPENDENCIES = dict.fromkeys((uid.JPEGExtended12Bit, uid.JPEGLossless, uid.JPEGLosslessSV1), ("imagecodecs",))
_PLUGINS = {
    uid.JPEGBaseline8Bit: "pillow",
    uid.RLELossless: "pydicom",
    **dict.fromkeys(DECODER_DEPENDENCIES, "imagecodecs"),
    **dict.fromkeys(uid.JPEGLSTransferSyntaxes, "pyjpegls"),
    **dict.fromkeys(uid.JPEG2000TransferSyntaxes, "pylibjpeg"),
}
_FRAME_MARKERS = {*range(0xC0, 0xD0), 0xF7} - {0xC4, 0xC8, 0xCC}  # JPEG's and JPEG-LS's starts of frame


def is_available(syntax: str) -> bool:
    return syntax in DECODER_DEPENDENCIES


def decode_frame(frame: bytes, runner: DecodeRunner) -> bytes:
    samples = imagecodecs.jpeg8_decode(frame)
    if runner.samples_per_pixel == 3:
        runner.set_option("photometric_interpretation", "RGB")
        runner.set_option("planar_configuration", 0)
    return samples.astype(f"<u{runner.bits_allocated // 8}").tobytes()


for _syntax in DECODER_DEPENDENCIES:
    get_decoder(_syntax).add_plugin("imagecodecs", (__name__, "decode_frame"))


def stored_values(dataset: Dataset) -> Pixels:
    if "TransferSyntaxUID" not in dataset.file_meta:
        implicit, _ = dataset.original_encoding
        dataset.file_meta.TransferSyntaxUID = uid.ImplicitVRLittleEndian if implicit else uid.ExplicitVRLittleEndian
    syntax = dataset.file_meta.TransferSyntaxUID
    try:
        if syntax in _PLUGINS and syntax != uid.RLELossless:
            _check_stream_size(dataset)
        words = pixel_array(dataset, index=0, decoding_plugin=_PLUGINS.get(syntax, ""), correct_unused_bits=False)
    except Exception:  # each decoder has errors of its own
        if syntax in uid.UncompressedTransferSyntaxes:
            raise FilmError("The DICOM file's pixels are cut short. Copy or export it again.") from None
        name = syntax.name if syntax in uid.AllTransferSyntaxes else "an unknown compression"
        raise FilmError(
            f"The pixels ({name}) can't be decoded: they are damaged, or that compression isn't supported. "
            "Export the film uncompressed."
        ) from None
    return _stored_bits(words, dataset) if words.ndim == 2 and words.dtype.kind in "iu" else words


def _check_stream_size(dataset: Dataset) -> None:
    """A decoder makes room for the size in the stream, and only the header's has been held to the limit."""
    stream = get_frame(dataset.PixelData, 0, number_of_frames=1)
    if stream.startswith(b"\xff\xd8"):
        at = 2
        while stream[at + 1] not in _FRAME_MARKERS:
            is_fill = stream[at + 1] == 0xFF
            at += 1 if is_fill else 2 + int.from_bytes(stream[at + 2 : at + 4])
        size = struct.unpack_from(">HHB", stream, at + 5)
    else:
        right, bottom, left, top, samples = struct.unpack_from(
            ">4I16xH", stream, stream.index(b"\xff\x4f\xff\x51") + 8
        )
        size = (bottom - top, right - left, samples)
    if size != (dataset.Rows, dataset.Columns, dataset.SamplesPerPixel):
        raise ValueError("The stream and the header disagree about the size.")


def _stored_bits(words: Pixels, dataset: Dataset) -> Pixels:
    """BitsStored bits, ending at HighBit. The rest of a word may hold an overlay."""
    width, bits = 8 * words.itemsize, int(dataset.BitsStored)
    words = words.astype(words.dtype.newbyteorder("="), copy=False)
    for bit in _overlay_bits(dataset):
        if words.dtype.kind == "u" and 0 < bit < width:
            words = words & ~words.dtype.type(1 << bit)
    if bits >= width:
        return words
    high_bit = int(dataset.get("HighBit") or 0)
    # A decoder has already brought the bits down, and some writers give the word's top bit whatever they store.
    if not bits <= high_bit < width or np.abs(words).max() < 2**bits:
        high_bit = bits - 1
    kept = (words << (width - 1 - high_bit)) >> (width - bits)
    # Where BitsStored is too few, dropping the rest wraps white round to black, in contours.
    return words if high_bit == bits - 1 and _roughness(kept) > 1.1 * _roughness(words) else kept


def _overlay_bits(dataset: Dataset) -> list[int]:
    """Of the overlays that have no data of their own, as they lie in the pixels' words."""
    groups = (group for group in range(0x6000, 0x6020, 2) if (group, 0x0102) in dataset)
    return [int(dataset[group, 0x0102].value or 0) for group in groups if (group, 0x3000) not in dataset]


def _roughness(values: Pixels) -> float:
    return float(np.abs(np.diff(values[:: 1 + len(values) // 100].astype(np.float32))).mean())
