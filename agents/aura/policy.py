"""What generated code may do. smolagents' executor is no sandbox, so each step is checked before it runs.

There are no loops, powers or products, so a step's work is bounded by its length. Values could still double from line
to line, so the size of each variable is estimated and capped too.
"""

import ast
import re
from collections.abc import Iterable

from smolagents.local_python_executor import CodeOutput, InterpreterError, LocalPythonExecutor

MOST_CHARACTERS = 4000
MOST_CALLS = 12
MOST_PARTS = 500  # that one value may be built from, counted through the variables that it uses
LARGEST_NUMBER = 10_000
BUILTINS = frozenset({"print", "len", "round", "min", "max", "abs", "str"})
METHODS = frozenset({"get", "keys", "values", "items"})
NODES = (
    *(
        ast.Module,
        ast.Expr,
        ast.Assign,
        ast.If,
        ast.IfExp,
        ast.Call,
        ast.keyword,
        ast.Attribute,
        ast.Name,
        ast.Constant,
    ),
    *(ast.List, ast.Tuple, ast.Dict, ast.Subscript, ast.Slice, ast.JoinedStr, ast.FormattedValue, ast.Load, ast.Store),
    *(
        ast.Compare,
        ast.cmpop,
        ast.BoolOp,
        ast.boolop,
        ast.UnaryOp,
        ast.Not,
        ast.USub,
        ast.BinOp,
        ast.Add,
        ast.Sub,
        ast.Div,
    ),
)


class ForbiddenCodeError(InterpreterError):
    pass


class CodePolicy:
    """Remembers the variables of one run."""

    def __init__(self, tools: Iterable[str]) -> None:
        self._callable = BUILTINS | set(tools)
        self._parts: dict[str, int] = {}

    def check(self, code: str) -> None:
        if len(code) > MOST_CHARACTERS:
            raise ForbiddenCodeError("The code is too long. Call one tool at a time.")
        try:
            tree = ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise ForbiddenCodeError(f"That isn't valid Python: {error}") from None
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        if len(calls) > MOST_CALLS:
            raise ForbiddenCodeError("Too many calls in one step. Call one tool at a time.")
        called = {call.func for call in calls}
        for node in ast.walk(tree):
            if fault := self._fault(node, node in called):
                raise ForbiddenCodeError(f"Not allowed: {fault}. Only call the tools, with plain values.")
        self._weigh(tree.body)

    def _fault(self, node: ast.AST, called: bool) -> str | None:
        match node:
            case _ if not isinstance(node, NODES):
                return type(node).__name__
            case ast.Attribute(attr=name):
                return None if called and name in METHODS else f"the attribute {name}"
            case ast.Name(id=name) if name.startswith("_") or called != (name in self._callable):
                return f"this use of the name {name}"
            case _ if called and not isinstance(node, ast.Name):
                return "calling anything but a tool"
            case ast.Assign(targets=targets) if not all(isinstance(target, ast.Name) for target in targets):
                return "assigning to anything but a name"
            case ast.Constant(value=int() | float() as number) if abs(number) > LARGEST_NUMBER:
                return "so large a number"
            case ast.FormattedValue(format_spec=ast.AST() as spec) if not re.fullmatch(
                r"f'\.\d[f%]'", ast.unparse(spec)
            ):
                return "that number format"
        return None

    def _weigh(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            if isinstance(statement, ast.If):
                self._weigh([ast.Expr(statement.test), *statement.body, *statement.orelse])
                continue
            parts = 0
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id not in self._callable:
                    if node.id not in self._parts:
                        raise ForbiddenCodeError(f"The name {node.id} is not defined.")
                    parts += self._parts[node.id]
                parts += isinstance(node, ast.Constant | ast.Call | ast.List | ast.Tuple | ast.Dict)
            if parts > MOST_PARTS:
                raise ForbiddenCodeError("Not allowed: so large a value.")
            for target in getattr(statement, "targets", ()):
                self._parts[target.id] = max(parts, self._parts.get(target.id, 0))


class GuardedExecutor(LocalPythonExecutor):
    def __init__(self, tools: Iterable[str]) -> None:
        # smolagents' time limit stops nothing, and would fail a slow tool after it had finished.
        super().__init__([], timeout_seconds=None)
        self._policy = CodePolicy([*tools, "final_answer"])

    def __call__(self, code_action: str) -> CodeOutput:
        self.state.pop("_print_outputs", None)  # or a refusal would be shown with the step before's output
        self._policy.check(code_action)
        return super().__call__(code_action)
