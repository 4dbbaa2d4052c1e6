"""Tells a DICOM file by its first bytes, so that pydicom, which is slow to import, loads only when there is one."""


def is_dicom(content: bytes) -> bool:
    """A file without the preamble starts straight with a tag of group 2 or 8."""
    return content[128:132] == b"DICM" or content[:2] in (b"\x02\x00", b"\x08\x00")
