"""Translates the kernel's class to WebAssembly, and refuses whatever is outside its subset.

The subset: fields annotated `int`, `Ints` or `Words`; methods over integers; assignment, `if`,
`while`, `for` over a `range`, and `return`; arithmetic, `min`, `max`, `bit_count`, `lowest_bit`.

Every value is 64 bits, and nothing may wrap around: a word stays in 0..2**64 and is compared only
by truth, any other value fits a signed word, and `//`, `%` and `>>` take no negative operand.
Then both ways of running agree bit for bit. Field number n is stored at address 8n; an array's
field holds its address. Private methods are inlined, so they may not recurse.
"""

import ast
from typing import NamedTuple

from . import wasm as w

TYPECODES = {"int": "q", "Ints": "i", "Words": "Q"}
_OPERATORS: dict[type[ast.AST], bytes] = {
    ast.Add: w.ADD, ast.Sub: w.SUB, ast.Mult: w.MUL, ast.FloorDiv: w.DIV, ast.Mod: w.REM,
    ast.BitAnd: w.AND, ast.BitOr: w.OR, ast.BitXor: w.XOR, ast.LShift: w.SHL, ast.RShift: w.SHR,
}  # fmt: skip
_COMPARISONS: dict[type[ast.AST], bytes] = {
    ast.Eq: w.EQ, ast.NotEq: w.NE, ast.Lt: w.LT, ast.LtE: w.LE, ast.Gt: w.GT, ast.GtE: w.GE,
}  # fmt: skip


class Field(NamedTuple):
    address: int
    typecode: str  # as in `array`; "q" is a single integer


class Translation(NamedTuple):
    binary: bytes
    fields: dict[str, Field]


class OutsideSubsetError(Exception):
    def __init__(self, node: ast.stmt | ast.expr) -> None:
        super().__init__(f"line {node.lineno}: can't translate `{ast.unparse(node)}`")


def translate(source: str) -> Translation:
    """Translate the one class in `source`. Its integer constants may stand beside it."""
    constants: dict[str, ast.expr] = {}
    fields: dict[str, Field] = {}
    methods: dict[str, ast.FunctionDef] = {}
    for statement in ast.parse(source).body:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                constants[name] = value
            case ast.ClassDef(body=members):
                for member in members:
                    match member:
                        case ast.AnnAssign(ast.Name(name), ast.Name(kind)) if kind in TYPECODES:
                            fields[name] = Field(8 * len(fields), TYPECODES[kind])
                        case ast.FunctionDef():
                            methods[member.name] = member
                        case _:
                            raise OutsideSubsetError(member)
    public = [method for name, method in methods.items() if not name.startswith("_")]
    functions = [_Function(constants, fields, methods).assemble(method) for method in public]
    return Translation(w.module(functions), fields)


class _Scope:
    """The names of one method, as inlined at one place."""

    def __init__(self, callers: tuple[str, ...], depth: int) -> None:
        self.callers = callers
        self.depth = depth  # of the block that `return` leaves
        self.variables: dict[str, bytes] = {}
        self.aliases: dict[str, str] = {}  # `bits = self.bits`


class _Function:
    def __init__(
        self,
        constants: dict[str, ast.expr],
        fields: dict[str, Field],
        methods: dict[str, ast.FunctionDef],
    ) -> None:
        self.constants, self.fields, self.methods = constants, fields, methods
        self.local_types: list[bytes] = []
        self.bases: dict[str, bytes] = {}  # array -> the local that holds its address
        self.depth = 0
        self.scope = _Scope((), 0)

    def assemble(self, method: ast.FunctionDef) -> w.Function:
        code = self.inline(method, [], w.VOID)
        prologue = b"".join(
            w.CONST_32 + b"\0" + w.LOAD_ADDRESS + w.unsigned(self.fields[name].address) + w.SET + at
            for name, at in self.bases.items()
        )
        return w.Function(method.name, self.local_types, prologue + code)

    def new_local(self, kind: bytes = w.I64) -> bytes:
        self.local_types.append(kind)
        return w.unsigned(len(self.local_types) - 1)

    def call(self, node: ast.Call, result: bytes) -> bytes:
        match node:
            case ast.Call(ast.Attribute(ast.Name("self"), name), given, []) if name in self.methods:
                return self.inline(self.methods[name], given, result)
        raise OutsideSubsetError(node)

    def inline(self, method: ast.FunctionDef, arguments: list[ast.expr], result: bytes) -> bytes:
        names = [parameter.arg for parameter in method.args.args[1:]]
        if method.name in self.scope.callers or len(names) != len(arguments):
            raise OutsideSubsetError(method)
        outer, inner = self.scope, _Scope((*self.scope.callers, method.name), self.depth + 1)
        code = b""
        for name, argument in zip(names, arguments, strict=True):
            inner.variables[name] = self.new_local()
            code += self.value(argument) + w.SET + inner.variables[name]
        self.scope = inner
        code += w.BLOCK + result + self.block(method.body)
        self.scope = outer
        return code + (b"" if result == w.VOID else w.UNREACHABLE) + w.END

    def block(self, statements: list[ast.stmt], nesting: int = 1) -> bytes:
        self.depth += nesting
        code = b"".join(map(self.statement, statements))
        self.depth -= nesting
        return code

    def statement(self, node: ast.stmt) -> bytes:
        match node:
            case ast.Expr(ast.Constant(str())):
                return b""
            case ast.Expr(ast.Call() as call):
                return self.call(call, w.VOID)
            case ast.Assign([ast.Name(alias)], value) if array := self.array_named(value):
                self.scope.aliases[alias] = array
                return b""
            case ast.Assign([target], value):
                return self.store(target, self.value(value))
            case ast.AugAssign(target, operator, value) if type(operator) in _OPERATORS:
                change = self.value(target) + self.value(value) + _OPERATORS[type(operator)]
                return self.store(target, change)
            case ast.If(test, body, orelse):
                start = self.truth(test) + w.IF + w.VOID
                return start + self.block(body) + w.ELSE + self.block(orelse) + w.END
            case ast.While(test, body, []):
                return _loop(self.truth(test), self.block(body, 2), self.truth(test))
            case ast.For(ast.Name(), ast.Call(ast.Name("range"), [_, *_] as bounds, []), _, []):
                return self.counted_loop(node, bounds)
            case ast.Return(value):
                result = self.value(value) if value else b""
                return result + w.BR + w.unsigned(self.depth - self.scope.depth)
        raise OutsideSubsetError(node)

    def counted_loop(self, node: ast.For, bounds: list[ast.expr]) -> bytes:
        values = [self.value(bound) for bound in bounds]
        first, last = (_constant(0), values[0]) if len(values) == 1 else values[:2]
        stride = bounds[2] if len(bounds) == 3 else ast.Constant(1)
        if not isinstance(self.constants.get(ast.unparse(stride), stride), ast.Constant):
            raise OutsideSubsetError(stride)  # it might be negative, or change
        step = self.value(stride)
        counter, end = self.new_local(), self.new_local()
        test = w.GET + counter + w.GET + end + w.LT
        body = self.store(node.target, w.GET + counter) + self.block(node.body, 2)
        body += w.GET + counter + step + w.ADD + w.SET + counter
        return first + w.SET + counter + last + w.SET + end + _loop(test, body, test)

    def store(self, target: ast.expr, value: bytes) -> bytes:
        if isinstance(target, ast.Name):
            if target.id not in self.scope.variables:
                self.scope.variables[target.id] = self.new_local()
            return value + w.SET + self.scope.variables[target.id]
        address, offset, typecode = self.locate(target)
        return address + value + (w.STORE_32 if typecode == "i" else w.STORE_64) + offset

    def array_named(self, node: ast.expr) -> str | None:
        match node:
            case ast.Name(name):
                return self.scope.aliases.get(name)
            case ast.Attribute(ast.Name("self"), name) if name in self.fields:
                return name if self.fields[name].typecode != "q" else None
        return None

    def locate(self, node: ast.expr) -> tuple[bytes, bytes, str]:
        """Return the code for an address, a constant offset from it, and the type found there."""
        match node:
            case ast.Attribute(ast.Name("self"), name) if name in self.fields:
                if not self.array_named(node):
                    return w.CONST_32 + b"\0", w.unsigned(self.fields[name].address), "q"
            case ast.Subscript(container, index) if array := self.array_named(container):
                typecode, offset = self.fields[array].typecode, 0
                shift = 2 if typecode == "i" else 3
                match index:
                    case ast.BinOp(rest, ast.Add(), ast.Constant(int(number))):
                        index, offset = rest, number << shift
                if array not in self.bases:
                    self.bases[array] = self.new_local(w.I32)
                scaled = self.value(index) + w.WRAP + w.CONST_32 + bytes([shift]) + w.SHL_32
                return scaled + w.GET + self.bases[array] + w.ADD_32, w.unsigned(offset), typecode
        raise OutsideSubsetError(node)

    def value(self, node: ast.expr) -> bytes:
        match node:
            case ast.Constant(int(number)) if number < 1 << 63:
                return _constant(number)
            case ast.Name(name) if name in self.scope.variables:
                return w.GET + self.scope.variables[name]
            case ast.Name(name) if name in self.constants:
                return self.value(self.constants[name])
            case ast.Attribute() | ast.Subscript():
                address, offset, typecode = self.locate(node)
                return address + (w.LOAD_32 if typecode == "i" else w.LOAD_64) + offset
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return self.value(left) + self.value(right) + _OPERATORS[type(operator)]
            case ast.UnaryOp(ast.USub(), operand):
                return _constant(0) + self.value(operand) + w.SUB
            case ast.UnaryOp(ast.Invert(), operand):
                return self.value(operand) + _constant(-1) + w.XOR
            case ast.IfExp(test, body, orelse):
                start = self.truth(test) + w.IF + w.I64
                return start + self.value(body) + w.ELSE + self.value(orelse) + w.END
            case ast.Call(ast.Attribute(ast.Name("self"))):
                return self.call(node, w.I64)
            case ast.Call(ast.Attribute(word, "bit_count"), [], []):
                return self.value(word) + w.POPCNT
            case ast.Call(ast.Name("lowest_bit"), [word], []):
                return self.value(word) + w.CTZ
            case ast.Call(ast.Name("min" | "max" as name), [left, right], []):
                a, b = self.new_local(), self.new_local()
                both = self.value(left) + w.TEE + a + self.value(right) + w.TEE + b
                return both + w.GET + a + w.GET + b + (w.LT if name == "min" else w.GT) + w.SELECT
        raise OutsideSubsetError(node)

    def truth(self, node: ast.expr) -> bytes:
        match node:
            case ast.Compare(left, [operator], [right]) if type(operator) in _COMPARISONS:
                return self.value(left) + self.value(right) + _COMPARISONS[type(operator)]
            case ast.UnaryOp(ast.Not(), operand):
                return self.truth(operand) + w.NOT_32
            case ast.BoolOp(operator, [first, *others]):
                code = self.truth(first)
                for other in map(self.truth, others):
                    if isinstance(operator, ast.And):
                        code += w.IF + w.I32 + other + w.ELSE + w.CONST_32 + b"\0" + w.END
                    else:
                        code += w.IF + w.I32 + w.CONST_32 + b"\1" + w.ELSE + other + w.END
                return code
        return self.value(node) + w.EQZ + w.NOT_32


def _constant(number: int) -> bytes:
    return w.CONST + w.signed(number)


def _loop(first_test: bytes, body: bytes, test: bytes) -> bytes:
    return first_test + w.IF + w.VOID + w.LOOP + w.VOID + body + test + w.BR_IF + b"\0" + w.END * 2
