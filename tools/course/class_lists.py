"""Reads a class list, as people type one or a learning system exports it."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from tools.cases.importers.draft import Skip
from tools.cases.sets import checked_name
from tools.errors import InputError
from tools.store.accounts import account_name
from tools.tabular.decoding import decode_text
from tools.tabular.tables import DELIMITERS, Row, Table, is_workbook, possible_tables
from tools.tabular.workbook import sheets_as_csv

MOST_LEARNERS = 2000  # in one file
MOST_TITLE_LINES = 10
MOST_ROSTER_BYTES = 5 * 10**6
# Plain column names, which have lost their accented letters, the likeliest first. They cover Moodle's, Canvas's and
# Blackboard's exports, and Moodle's in German, French, Spanish, Italian, Portuguese and Dutch.
_USER = (
    "username|user|account|login|(sis)?loginid|netid|anmeldename|benutzername|nomdutilisateur|(nombrede)?usuario"
    "|gebruikersnaam",
    "e?mail(address)?|.*(email|courriel|correo).*",
    "(student|user|sisuser)?(id|no|number)(number)?|matrikel(nummer|nr)",
)
_FULL_NAME = ("(full|display|student|learner)?name", "student|learner|trainee")
_FIRST_NAME = ("firstname|givenname|forename|first|vorname|pre?nom|nombre|nome|voornaam",)
_LAST_NAME = ("lastname|surname|familyname|last|nachname|nom(defamille)?|apellidos?|cognome|sobrenome|achternaam",)
_GROUP = (
    r"(tutor|tutorial|seminar)?(groups?(name)?|sections?|class|cohort|team|firm|gruppen?|groupes?|grupos?|grupp[io]"
    r"|groep(en)?)\d*"
)
_NO_GROUP = "lastaccess|availability|.*totalpts.*|roles?|status|password|phone|city|country"
_PEOPLE = "(?:students?|learners?|participants?|trainees?|users?|rows?|records?|enrolled)"
# What sums up a list, and what Canvas puts between its header and its students.
_SUMMARY = re.compile(
    rf"(?:(?:grand |sub-?|class )?totals?|totale|sum|count|average|mean|number of|gesamt|summe|points possible)"
    rf"(?: number)?(?: of)?(?: {_PEOPLE})?[\W\d]*{_PEOPLE}?|\d+ {_PEOPLE}(?: in total)?"
    r"|muted|manual posting.*|\(read only\)",
    re.IGNORECASE,
)
_CANVAS_TEST_LOGIN = re.compile("[0-9a-f]{40}")


@dataclass(frozen=True)
class Member:
    name: str  # the account's
    full_name: str = ""
    groups: tuple[str, ...] = ()
    role: str = "learner"
    has_password: bool = True  # of their own choosing, not a one-time one


class ClassList(NamedTuple):
    members: list[Member]
    skips: list[Skip]
    warnings: list[str]


def split_groups(cell: str) -> tuple[str, ...]:
    return tuple(checked_name(group, "A group") for group in re.split(r"[,;|\n]", cell) if group.strip())


def read_roster(content: bytes) -> ClassList:
    """A user name on several lines is one member, in all of those lines' groups."""
    if len(content) > MOST_ROSTER_BYTES:
        raise InputError(f"A roster is at most {MOST_ROSTER_BYTES // 10**6} MB.")
    table = _single_column(content) or _likeliest_table(content)
    rows = list(islice(filter(_is_a_learner, table.rows), MOST_LEARNERS + 1)) if table else []
    if not (table and rows):
        raise InputError(
            "No learners were found. A roster has a line of column names, with username, email or name among them "
            "and perhaps group, and then a line for each learner."
        )
    if len(rows) > MOST_LEARNERS:
        raise InputError(f"A roster is at most {MOST_LEARNERS} lines.")
    members: dict[str, Member] = {}
    skips = []
    for row in rows:
        try:
            member = _member(table, row)
            if earlier := members.get(member.name):
                _check_is_one_person(table, earlier, member)
                member = replace(earlier, groups=tuple(dict.fromkeys(earlier.groups + member.groups)))
            members[member.name] = member
        except InputError as error:
            skips.append(Skip(f"line {row.line}", str(error)))
    listed, warnings = list(members.values()), _doubts(table, list(members))
    if _is_from_canvas(table):
        listed, joined = _with_sections_apart(listed)
        warnings += [f"'{group}' is taken as one group, though Canvas joins sections that way." for group in joined]
    return ClassList(listed, skips, warnings)


def _is_a_learner(row: Row) -> bool:
    cells = [cell.strip() for cell in row.cells]
    if _is_from_canvas(row.table) and cells[0].casefold() in ("student, test", "test student"):
        return False
    if _is_from_canvas(row.table) and any(map(_CANVAS_TEST_LOGIN.fullmatch, cells)):  # in any language
        return False
    worded = [cell for cell in cells if any(map(str.isalpha, cell))]
    return not (worded and all(map(_SUMMARY.fullmatch, worded)))


def _check_is_one_person(table: Table, earlier: Member, member: Member) -> None:
    if not table.column(*_USER):
        raise InputError(
            f"An earlier line has the name {earlier.full_name} too, and they may be two people. "
            "Add a username or an email column."
        )
    if member.full_name and earlier.full_name and member.full_name.casefold() != earlier.full_name.casefold():
        raise InputError(f"An earlier line gives the user name {member.name} to {earlier.full_name}.")


def _doubts(table: Table, names: list[str]) -> list[str]:
    doubts = []
    known = "|".join((*_USER, *_FULL_NAME, *_FIRST_NAME, *_LAST_NAME, _NO_GROUP))
    read = {table.title(column) for column in table.columns_like(known)}
    if not table.columns_like(_GROUP) and (unread := [title for title in table.header if title and title not in read]):
        doubts.append(
            f"No groups were found. If one of these columns has them, name it group: {', '.join(unread[:8])}."
        )
    if len({len(name) for name in names if name.isdecimal()}) > 1:
        doubts.append("The numbers that serve as user names differ in length. Check that none has lost leading zeros.")
    return doubts


def _is_from_canvas(table: Table) -> bool:
    return "section" in table.columns and ("sisloginid" in table.columns or table.header[:2] == ["Student", "ID"])


def _with_sections_apart(members: list[Member]) -> tuple[list[Member], list[str]]:
    """Canvas writes "A and B", or "A, B, and C". Also returns the names with an "and" that were left whole."""
    names = {group.removeprefix("and ") for member in members for group in member.groups}
    parts = {name: _sections(name, names) for name in names}
    apart = [
        replace(member, groups=tuple(part for group in member.groups for part in parts[group.removeprefix("and ")]))
        for member in members
    ]
    return apart, sorted(name for name, found in parts.items() if " and " in name and len(found) == 1)


def _sections(name: str, known: set[str]) -> tuple[str, ...]:
    """Two, if either is somebody's section by itself: "Heart and Lungs" may be one."""
    halves = [(name[: joint.start()], name[joint.end() :]) for joint in re.finditer(" and ", name)]
    return max(
        (pair for pair in halves if known & set(pair)), key=lambda pair: len(known & set(pair)), default=(name,)
    )


def _known_columns(table: Table) -> int:
    """0 unless the line is a header that names people."""
    people = {name for pattern in (*_USER, *_FULL_NAME, *_LAST_NAME) for name in table.columns_like(pattern)}
    if not people or any("@" in cell for cell in table.header):
        return 0
    return len(people) + len(table.columns_like(f"{_GROUP}|{_FIRST_NAME[0]}"))


def _likeliest_table(content: bytes) -> Table | None:
    """A title above the header may use a word such as "student" too."""
    tables = filter(_known_columns, islice(possible_tables(content), MOST_TITLE_LINES))
    return max(reversed(list(tables)), key=_known_columns, default=None)


def _single_column(content: bytes) -> Table | None:
    text = "".join((sheets_as_csv(content) or [])[:1]) if is_workbook(content) else decode_text(content)
    lines = [(number, [line.strip(DELIMITERS + ' "')]) for number, line in enumerate(text.splitlines(), 1)]
    lines = [(number, cells) for number, cells in lines if cells[0]]
    if not lines or any(mark in lines[0][1][0] for mark in DELIMITERS):
        return None
    if "@" in lines[0][1][0]:
        return Table(["email"], lambda: lines)
    table = Table(lines[0][1], lambda: lines[1:])
    return table if _known_columns(table) else None


def _member(table: Table, row: Row) -> Member:
    first, last, whole = (row.text(table.column(*patterns)) for patterns in (_FIRST_NAME, _LAST_NAME, _FULL_NAME))
    if first and not last and first not in whole:  # beside a first name, "name" is the surname
        last, whole = whole, ""
    full_name = " ".join((whole or f"{first} {last}").split())[:200]
    if column := table.column(*_USER):
        # A spreadsheet keeps a student's number as a decimal.
        name = re.sub(r"^(\d+)\.0$", r"\1", row.text(column).strip())
    else:
        given_name_first = " ".join(reversed(full_name.split(",", 1)))
        name = ".".join(re.sub(r"[^\w.@+\s-]", "", given_name_first).split())
    if not name:
        raise InputError("The line has no user name.")
    groups = tuple(group for column in table.columns_like(_GROUP) for group in split_groups(row.text(column)))
    return Member(account_name(name), full_name, groups)
