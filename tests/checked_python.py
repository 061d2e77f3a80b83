"""Runs kernel code as plain Python, and can check what the translator assumes of its values."""

import ast
import inspect
from functools import cache

from py_solver.engine.kernel import primitives
from py_solver.engine.programs import modules_of

BOUNDS = {  # the least value, and the first that is too large
    "a 64-bit value": (-(1 << 63), 1 << 64),
    "a signed word": (-(1 << 63), 1 << 63),
    "a shift count": (0, 64),
    "not negative": (0, 1 << 4096),  # wide enough for any span
    "a span or a 64-bit value": (-(1 << 63), 1 << 4096),
    "a word with a bit set": (1, 1 << 64),
}


class BrokenAssumptionError(Exception):
    pass


def load(sources, *, checked):
    """Return the class `Kernel`. Each source is a module that imports all from the one before."""
    names = {**vars(primitives), "_expect": _expect}
    for number, source in enumerate(sources, 1):
        tree = ast.parse(source)
        tree.body = [node for node in tree.body if getattr(node, "level", 0) != 1]
        if checked:
            tree = ast.fix_missing_locations(_Checks().visit(tree))
        exec(compile(tree, f"module {number}", "exec"), names := dict(names))
    return names["Kernel"]


@cache
def checked_kernel(program):
    return load(map(inspect.getsource, modules_of(program)), checked=True)


def _expect(value, kind, line):
    least, end = BOUNDS[kind]
    if type(value) is int and not least <= value < end:
        raise BrokenAssumptionError(f"line {line}: {value} must be {kind}")
    return value


class _Checks(ast.NodeTransformer):
    def expect(self, node, kind):
        arguments = [node, ast.Constant(kind), ast.Constant(self.line)]
        call = ast.Call(ast.Name("_expect", ast.Load()), arguments, [])
        call.checks = node
        return call

    def visit(self, node):
        if isinstance(node, ast.stmt):
            self.line = node.lineno
        return super().visit(node)

    def visit_AnnAssign(self, node):
        return node

    def visit_Assign(self, node):
        self.generic_visit(node)
        if isinstance(node.targets[0], ast.Attribute):
            node.value = self.expect(node.value, "a signed word")
        return node

    def visit_AugAssign(self, node):
        old = ast.parse(ast.unparse(node.target), mode="eval").body
        assignment = ast.Assign([node.target], ast.BinOp(old, node.op, node.value))
        return self.visit(ast.copy_location(assignment, node))

    def visit_BinOp(self, node):
        if isinstance(node.op, ast.BitAnd):
            self.generic_visit(node)
            if isinstance(inner := getattr(node.right, "checks", None), ast.UnaryOp):
                node.right = inner  # `a & ~b` is one operation
            return self.expect(node, "a span or a 64-bit value")
        self.generic_visit(node)
        if isinstance(node.op, ast.FloorDiv | ast.Mod | ast.RShift):
            node.left = self.expect(node.left, "not negative")
            node.right = self.expect(node.right, "not negative")
        if isinstance(node.op, ast.LShift | ast.RShift):
            node.right = self.expect(node.right, "a shift count")
        return self.expect(node, "a 64-bit value")

    def visit_UnaryOp(self, node):
        return self.expect(self.generic_visit(node), "a 64-bit value")

    def visit_Compare(self, node):
        self.generic_visit(node)
        sides = [self.expect(side, "a signed word") for side in (node.left, *node.comparators)]
        return ast.Compare(sides[0], node.ops, sides[1:])

    def visit_Subscript(self, node):
        node.slice = self.index(node.slice)
        return node

    def index(self, node):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            return ast.BinOp(self.index(node.left), node.op, self.index(node.right))
        return self.expect(self.visit(node), "not negative")

    def visit_Call(self, node):
        if ast.unparse(node.func) in ("span", "set_span"):
            words, at, *others = node.args
            node.args = [words, self.index(at), *map(self.visit, others)]
            return node
        match self.generic_visit(node).func:
            case ast.Name("min" | "max" | "range"):
                node.args = [self.expect(argument, "a signed word") for argument in node.args]
            case ast.Name("lowest_bit"):
                node.args = [self.expect(node.args[0], "a word with a bit set")]
            case ast.Attribute(word, "bit_count"):
                node.func.value = self.expect(word, "not negative")
        return node
