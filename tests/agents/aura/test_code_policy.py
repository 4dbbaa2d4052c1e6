import pytest

from agents.aura.policy import CodePolicy, ForbiddenCodeError

DOUBLING = "a = 'x'\n" + "a = a + a\n" * 30


@pytest.mark.parametrize(
    "code",
    [
        "import os",
        "from pathlib import Path",
        "open('notes.txt')",
        "__import__('socket')",
        "classify.__class__",
        "classify().__class__",
        "'{0.a}'.format(1)",
        "getattr(classify, 'forward')",
        "x = classify\nx()",
        "classify = 1",
        "max([1], key=print)",
        "10**10**8",
        "'x' * 9999",
        "1 << 9999",
        "f'{1:9999999}'",
        "round(5, -99999999)",
        "while True: pass",
        "for x in [1]: classify()",
        "[classify() for x in [1]]",
        "def f(): f()",
        "(lambda: 1)()",
        "a = [1]\na[0] = a",
        "classify()\n" * 13,
        "print(undefined)",
        DOUBLING,
        "x = 'a'\n" + 'x = f"{[x]}"\n' * 2,
        "x = 'a'\nx = str([x])\ny = x",
        "print(str([str([classify()])]))",
        "x = 'a'\nx = [x, x]\nprint([x])",
        "x = 'a'\nx = x + x\nclassify(x)",
        "x = classify()\nprint(" + "x, " * 30 + ")",
        "not python at all",
    ],
)
def test_forbidden(code):
    with pytest.raises(ForbiddenCodeError):
        CodePolicy(["classify"]).check(code)


def test_a_value_cannot_grow_across_steps_either():
    policy = CodePolicy([])
    policy.check("a = 'x'")
    with pytest.raises(ForbiddenCodeError, match="building on"):
        for _ in range(20):
            policy.check("a = [a, a]")


def test_ordinary_tool_use_is_allowed_and_its_variables_carry_over():
    policy = CodePolicy(["classify", "final_answer"])
    policy.check("result = classify(image='film')\nscore = result['scores'].get('mass', 0)")
    policy.check("if score > 0.5:\n    final_answer(f'Mass, {score:.2f}.')\nelse:\n    print(round(score - 0.5, 2))")
    policy.check("found = result.get('present', [])\nsaid = 'Found: ' + str(found)\nfinal_answer(said)")
    with pytest.raises(ForbiddenCodeError, match="other is not defined"):
        policy.check("print(other)")
