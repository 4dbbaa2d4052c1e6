"""Builds films as scanners, phones and programs write them."""

import io
import zipfile

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps
from pydicom import Dataset, FileMetaDataset, uid
from pydicom.encaps import encapsulate


def saved(image, kind, **options):
    buffer = io.BytesIO()
    (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(buffer, kind, **options)
    return buffer.getvalue()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def item(**attributes):
    dataset = Dataset()
    dataset.update(attributes)
    return dataset


def lut(descriptor, data):
    entry = Dataset()
    entry.add_new("LUTDescriptor", "US", descriptor)
    entry.add_new("LUTData", "OW" if isinstance(data, bytes) else "US", data)
    return [entry]


def dicom(stored, syntax=uid.ExplicitVRLittleEndian, stream=None, **attributes):
    """`stream` is `stored`, compressed as `syntax` says."""
    bits = attributes.get("BitsStored", 8 * stored.itemsize)
    dataset = item(
        SOPClassUID=uid.DigitalXRayImageStorageForPresentation,
        SOPInstanceUID="1.2.3",
        Modality="DX",
        Rows=stored.shape[0],
        Columns=stored.shape[1],
        SamplesPerPixel=1,
        PhotometricInterpretation="MONOCHROME2",
        BitsAllocated=8 * stored.itemsize,
        BitsStored=bits,
        HighBit=bits - 1,
        PixelRepresentation=int(stored.dtype.kind == "i"),
        PixelData=encapsulate([bytes(stream)]) if stream else np.ascontiguousarray(stored).tobytes(),
    )
    dataset.update(attributes)
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = syntax
    buffer = io.BytesIO()
    dataset.save_as(buffer, enforce_file_format=True)
    return buffer.getvalue()


def lettered(pixels, text, corner, size_px, angle=0, mirror=False):
    """The pixels with this text burnt in, and where its ink is."""
    label = Image.new("L", (len(text) * size_px, 5 * size_px))
    ImageDraw.Draw(label).text((2, 2), text, 255, ImageFont.load_default(size_px))
    label = label.crop(label.getbbox()).rotate(angle, expand=True)
    ink = Image.new("L", pixels.shape[::-1])
    ink.paste(ImageOps.mirror(label) if mirror else label, corner)
    share = np.asarray(ink, np.float32) / 255
    colour = float(pixels[share > 0.5].mean() < 0.6)
    return pixels * (1 - share) + colour * share, share > 0.25
