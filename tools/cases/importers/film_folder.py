"""Finds the film that a table names, and never one that is merely named like it."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tools.errors import InputError

MAX_FILES = 10**6  # MIMIC-CXR has 377,110 films
_FILM_ENDING = re.compile(r"\.(?:png|jpe?g|jfif|tiff?|bmp|webp|jp2|j2k|avif|hei[cf]|gif|pgm|dcm|dicom|dic|ima)$")
_NOT_FILM = re.compile(r"\..*|.*\.(?:xml|json|csv|tsv|txt|xlsx?|ya?ml|md|zip)")
# Folders whose names say nothing about which film is meant.
_PLAIN_FOLDER = re.compile(r"(?:jpeg|png)?(?:images?|imgs?|films?|data|files|dicoms?|jpgs?|pngs?|default)[_\d]*")
# These hold other images under the films' own names.
_DERIVED_FOLDER = re.compile(r"(?:\w+_)?(?:masks?|segmentations?\w*|thumb(?:nail)?s|previews?|overlays?|heatmaps?)")
MISSING = "Its film isn't in the films' folder (--images)."

Named = tuple[str, Path]  # as a list names a film, and that list's folder


@dataclass(frozen=True)
class _Name:
    folders: tuple[str, ...]
    stem: str
    ending: str

    @classmethod
    def of(cls, path: str) -> "_Name":
        *folders, name = re.split(r"[/\\]", unicodedata.normalize("NFC", path).lower())
        stem = _FILM_ENDING.sub("", name)
        return cls(tuple(folder for folder in folders if folder not in ("", ".", "..")), stem, name[len(stem) :])

    def is_under(self, other: "_Name") -> bool:
        """Whether the folders agree as far as both go."""
        return all(mine == theirs for mine, theirs in zip(self.folders[::-1], other.folders[::-1], strict=False))


class FilmFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find(self, name: str) -> Path:
        [found] = self.find_all([(name, self._folder)]).values()
        if isinstance(found, InputError):
            raise found
        return found

    def has(self, name: str, near: Path) -> bool:
        return isinstance(self.find_all([(name, near)])[name, near], Path)

    def find_all(self, names: Iterable[Named]) -> dict[Named, Path | InputError]:
        """A film may have been moved or converted since it was listed, but then no other name may claim it."""
        found: dict[Named, Path | InputError] = {}
        guessed: dict[Named, Path] = {}
        claims: dict[Path, set[_Name]] = defaultdict(set)
        for name in set(names):
            try:
                path, is_sure = self._match(*name)
            except InputError as error:
                found[name] = error
                continue
            found[name] = path
            claims[path].add(_Name.of(name[0]))
            if not is_sure:
                guessed[name] = path
        return found | {name: InputError(MISSING) for name, path in guessed.items() if len(claims[path]) > 1}

    def _match(self, text: str, near: Path) -> tuple[Path, bool]:
        if not text:
            raise InputError("It names no film. Fill in the film on every row.")
        relative = Path(text.replace("\\", "/"))
        if not relative.anchor and ".." not in relative.parts:
            for folder in (near, self._folder):
                if os.path.isfile(folder / relative):  # noqa: PTH113 - pathlib raises on a name that is too long
                    return folder / relative, True
        name = _Name.of(text)
        in_its_folder = self._index.get((*name.folders[-1:], name.stem), [])
        agreeing = [(film, path) for film, path in in_its_folder[:1000] if film.is_under(name)]
        films = agreeing or self._moved(name)
        films = [(film, path) for film, path in films if film.ending == name.ending] or films
        if len(films) > 1:
            films = [(film, path) for film, path in films if path.is_relative_to(near)] or films
        if len(films) > 1:
            raise InputError("Several films have that name. Give its path within the films' folder.")
        if not films:
            raise InputError(MISSING)
        [(film, path)] = films
        return path, bool(agreeing) and name.ending in ("", film.ending)

    def _moved(self, name: _Name) -> list[tuple[_Name, Path]]:
        """Films of that name whose folders don't contradict it, as monday does friday."""

        def telling(folders: tuple[str, ...]) -> list[str]:
            return [folder for folder in folders if not _PLAIN_FOLDER.fullmatch(folder)]

        return [
            (film, path)
            for film, path in self._index.get((name.stem,), [])[:1000]
            if not telling(film.folders) or telling(name.folders)[-1:] in ([], telling(film.folders)[-1:])
        ]

    @cached_property
    def _index(self) -> dict[tuple[str, ...], list[tuple[_Name, Path]]]:
        """By stem, and by folder and stem."""
        index: dict[tuple[str, ...], list[tuple[_Name, Path]]] = defaultdict(list)
        for path in files_under(self._folder):
            if not _NOT_FILM.fullmatch(path.name.lower()):
                film = _Name.of(str(path.relative_to(self._folder)))
                is_derived = any(map(_DERIVED_FOLDER.fullmatch, film.folders))
                for key in {(*film.folders[-1:], film.stem), *(() if is_derived else [(film.stem,)])}:
                    index[key].append((film, path))
        return index


def files_under(folder: Path) -> list[Path]:
    files: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        files += [Path(parent, name) for name in sorted(names) if not name.startswith(".")]
        if len(files) > MAX_FILES:
            raise InputError(f"The folder is over the limit of {MAX_FILES:,} files. Name the films' own (--images).")
    return files
