"""The one error family. Each message is written for the user, and says what to do next."""


class HilumError(Exception):
    """A failure whose message may be shown as it is."""


class FilmError(HilumError):
    """A file can't be read as a film."""


class InputError(HilumError):
    """A box, name, option or table makes no sense."""


class GazeError(InputError):
    """A file can't be read as fixations."""


class RefusedError(HilumError):
    """The visitor may not do that, or not so often."""


class ModelError(HilumError):
    """No backend could fill a role."""


class UnreachableError(ModelError):
    """A model's server doesn't answer, whatever the film."""


class CancelledError(HilumError):
    """The user stopped the work."""


class StoreError(HilumError):
    """The database or the home folder can't be used."""
