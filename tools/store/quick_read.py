"""Runs a SELECT straight on SQLite's cursor. A turn takes some twenty, and SQLAlchemy's own work was most of each."""

from collections import namedtuple
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Dialect, Select
from sqlalchemy.sql.compiler import SQLCompiler

Query = Select[*tuple[Any, ...]]
Converter = Callable[[Any], Any] | None


class QuickRead:
    """SQLAlchemy still writes the SQL, and supplies what converts each value in and out."""

    def __init__(self, query: Query, dialect: Dialect) -> None:
        compiled: SQLCompiler = query.compile(dialect=dialect)
        self.possible = not (compiled.post_compile_params or compiled.literal_execute_params)  # as IN has
        self._sql = compiled.string
        self._parameters: list[tuple[str, Any, Converter]] = [
            (name, (bind := compiled.binds[name]).value, bind.type.dialect_impl(dialect).bind_processor(dialect))
            for name in compiled.positiontup or ()
        ]
        columns = query.selected_columns
        self._row = namedtuple("Row", columns.keys(), rename=True)._make  # type: ignore[attr-defined]
        converters = (column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns)
        self._converters = [(place, convert) for place, convert in enumerate(converters) if convert]

    def rows(self, connection: Any, values: Mapping[str, object]) -> list[Any]:
        given = [
            convert(values.get(name, built_in)) if convert else values.get(name, built_in)
            for name, built_in, convert in self._parameters
        ]
        rows = connection.execute(self._sql, given).fetchall()
        if self._converters:
            rows = list(map(list, rows))
            for place, convert in self._converters:
                for row in rows:
                    row[place] = convert(row[place])
        return list(map(self._row, rows))
