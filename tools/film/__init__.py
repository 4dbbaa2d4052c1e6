"""Films, their geometry and their files."""

import logging
import warnings

# pydicom quotes header values, names included, when it warns about them.
logging.getLogger("pydicom").disabled = True
warnings.filterwarnings("ignore", module=r"pydicom\b")
