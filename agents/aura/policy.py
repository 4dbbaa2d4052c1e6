"""What generated code may do. smolagents' executor is no sandbox, so each step is checked before it runs.

There are no loops, powers or products, so a step's work is bounded by its length. Nor can a value grow: text or a list
that was built from variables can be printed or given as the answer, but nothing can be built from it in turn.
"""

import ast
import re
from collections.abc import Iterable, Iterator

from smolagents.local_python_executor import CodeOutput, InterpreterError, LocalPythonExecutor

MOST_CHARACTERS = 4000
MOST_CALLS = 12
MOST_VARIABLE_USES = 24
LARGEST_NUMBER = 10_000
BUILTINS = frozenset({"print", "len", "round", "min", "max", "abs", "str"})
OUTLETS = frozenset({"print", "final_answer"})
METHODS = frozenset({"get", "keys", "values", "items"})
_STRUCTURE = (ast.Module, ast.Expr, ast.Assign, ast.If, ast.IfExp, ast.Call, ast.keyword, ast.Load, ast.Store)
_VALUES = (ast.Attribute, ast.Name, ast.Constant, ast.Subscript, ast.Slice, ast.FormattedValue)
_BUILDERS = (ast.List, ast.Tuple, ast.Dict, ast.JoinedStr, ast.BinOp)
_OPERATORS = (
    ast.Compare,
    ast.cmpop,
    ast.BoolOp,
    ast.boolop,
    ast.UnaryOp,
    ast.Not,
    ast.USub,
    ast.Add,
    ast.Sub,
    ast.Div,
)
NODES = (*_STRUCTURE, *_VALUES, *_BUILDERS, *_OPERATORS)


class ForbiddenCodeError(InterpreterError):
    pass


class CodePolicy:
    """Remembers the variables of one run."""

    def __init__(self, tools: Iterable[str]) -> None:
        self._callable = BUILTINS | set(tools)
        self._defined: set[str] = set()
        self._built: set[str] = set()

    def check(self, code: str) -> None:
        if len(code) > MOST_CHARACTERS:
            raise ForbiddenCodeError("The code is too long. Call one tool at a time.")
        try:
            tree = ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise ForbiddenCodeError(f"That isn't valid Python: {error}") from None
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        if len(calls) > MOST_CALLS or len(self._variables_in(tree)) > MOST_VARIABLE_USES:
            raise ForbiddenCodeError("Too much in one step. Call one tool at a time.")
        called = {call.func for call in calls}
        for node in ast.walk(tree):
            if fault := self._fault(node, node in called):
                raise ForbiddenCodeError(f"Not allowed: {fault}. Only call the tools, with plain values.")
        for statement in _in_order(tree.body):
            self._follow(statement)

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
            case ast.FormattedValue(value=value) | ast.Call(func=ast.Name(id="str"), args=[value]) if any(
                _makes_text(inner) for inner in ast.walk(value)
            ):
                return "text made from text that was just made"  # each round doubles its backslashes
            case ast.Call(func=ast.Name(id="str"), keywords=[_, *_]):
                return "this use of the name str"
        return None

    def _follow(self, statement: ast.AST) -> None:
        given_whole = {
            argument
            for node in ast.walk(statement)
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in OUTLETS
            for argument in (*node.args, *(keyword.value for keyword in node.keywords))
        }
        for variable in self._variables_in(statement):
            if variable.id not in self._defined:
                raise ForbiddenCodeError(f"The name {variable.id} is not defined.")
            if variable.id in self._built and variable not in given_whole:
                raise ForbiddenCodeError(f"Not allowed: building on {variable.id}. Print it, or answer with it.")
        if isinstance(statement, ast.Assign):
            targets = {target.id for target in statement.targets if isinstance(target, ast.Name)}
            self._defined |= targets
            if self._builds(statement.value):
                self._built |= targets

    def _builds(self, value: ast.expr) -> bool:
        match value:
            case ast.Call(func=ast.Name(id=name)) if name not in BUILTINS | OUTLETS:
                return False  # a tool's result is small, whatever it was given
            case ast.Call(func=ast.Name(id="final_answer")):
                return True  # it gives back its argument
        builders = (node for node in ast.walk(value) if isinstance(node, _BUILDERS) or _makes_text(node))
        return any(isinstance(inner, ast.Name) for node in builders for inner in ast.walk(node))

    def _variables_in(self, tree: ast.AST) -> list[ast.Name]:
        loaded = (node for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load))
        return [name for name in loaded if name.id not in self._callable]


def _makes_text(node: ast.AST) -> bool:
    match node:
        case ast.JoinedStr() | ast.Call(func=ast.Name(id="str")):
            return True
    return False


def _in_order(statements: list[ast.stmt]) -> Iterator[ast.AST]:
    for statement in statements:
        if isinstance(statement, ast.If):
            yield statement.test
            yield from _in_order([*statement.body, *statement.orelse])
        else:
            yield statement


class GuardedExecutor(LocalPythonExecutor):
    def __init__(self, tools: Iterable[str]) -> None:
        # smolagents' time limit stops nothing, and would fail a slow tool after it had finished.
        super().__init__([], timeout_seconds=None)
        self._policy = CodePolicy([*tools, "final_answer"])

    def __call__(self, code_action: str) -> CodeOutput:
        self.state.pop("_print_outputs", None)  # or a refusal would be shown with the step before's output
        self._policy.check(code_action)
        return super().__call__(code_action)
