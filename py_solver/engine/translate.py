"""Translates the kernel to WebAssembly, and refuses whatever is outside its subset.

The subset: fields annotated `int`, `Ints` or `Words`; methods over integers; assignment, `if`,
`while`, `for` over a `range`, and `return`; arithmetic, `min`, `max`, `bit_count`, `lowest_bit`.
A `span` has a constant length, and only `&`, `& ~`, `fold`, truth, `bit_count` and `set_span`.

Every value is 64 bits, and nothing may wrap around: a word stays in 0..2**64 and is compared only
by truth, any other value fits a signed word, and `//`, `%` and `>>` take no negative operand.
Then both ways of running agree bit for bit. Field number n is stored at address 8n; an array's
field holds its address. Private methods are inlined, so they may not recurse; public ones are
called, and return nothing. A loop whose bounds are constants, or arguments that were given
constants, is unrolled.
"""

import ast
import inspect

from . import kernel
from . import wasm as w
from .kernel import bits, lists, memo, nodes, packing, state
from .translate_expressions import (
    OPERATORS,
    Expressions,
    OutsideSubsetError,
    Scope,
)
from .wasm import Field, Translation

TYPECODES = {"int": "q", "Ints": "i", "Words": "Q"}


def translate_kernel() -> Translation:
    return translate(*map(inspect.getsource, (state, packing, memo, nodes, lists, bits, kernel)))


def translate(*sources: str) -> Translation:
    """Translate the classes in `sources` as one. Their integer constants may stand beside them."""
    constants: dict[str, ast.expr] = {}
    fields: dict[str, Field] = {}
    methods: dict[str, ast.FunctionDef] = {}
    for statement in (statement for source in sources for statement in ast.parse(source).body):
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
    functions = [_Function(constants, fields, methods).assemble(name) for name in _public(methods)]
    return Translation(w.module(functions), fields)


def _public(methods: dict[str, ast.FunctionDef]) -> list[str]:
    return [name for name in methods if not name.startswith("_")]


class _Function(Expressions):
    def __init__(
        self,
        constants: dict[str, ast.expr],
        fields: dict[str, Field],
        methods: dict[str, ast.FunctionDef],
    ) -> None:
        super().__init__(constants, fields)
        self.methods = methods
        self.depth = 0

    def assemble(self, name: str) -> w.Function:
        method = self.methods[name]
        parameters = [parameter.arg for parameter in method.args.args[1:]]
        self.scope.variables = {parameter: self.new_local() for parameter in parameters}
        code = self.inline(method, [*map(ast.Name, parameters)], w.VOID)
        prologue = b"".join(
            w.CONST_32 + b"\0" + w.LOAD_ADDRESS + w.unsigned(self.fields[name].address) + w.SET + at
            for name, at in self.bases.items()
        )
        return w.Function(name, len(parameters), self.local_types, prologue + code)

    def call(self, node: ast.Call, result: bytes) -> bytes:
        match node:
            case ast.Call(ast.Attribute(ast.Name("self"), name), given, []) if name in self.methods:
                if name.startswith("_"):
                    return self.inline(self.methods[name], given, result)
                if result == w.VOID:
                    number = _public(self.methods).index(name)
                    return b"".join(map(self.value, given)) + w.CALL + w.unsigned(number)
        raise OutsideSubsetError(node)

    def inline(self, method: ast.FunctionDef, arguments: list[ast.expr], result: bytes) -> bytes:
        names = [parameter.arg for parameter in method.args.args[1:]]
        if method.name in self.scope.callers or len(names) != len(arguments):
            raise OutsideSubsetError(method)
        outer, inner = self.scope, Scope((*self.scope.callers, method.name), self.depth + 1)
        code = b""
        for name, argument in zip(names, arguments, strict=True):
            number = self.known(argument)
            if number is not None and not _assigns(method, name):
                inner.known[name] = number
            else:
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
            case ast.Expr(ast.Call(ast.Name("set_span"), [words, at, value, length], [])):
                places, vectors = self.locate_span(words, at, length), self.span(value)
                if len(places) == len(vectors):
                    return b"".join(
                        address + vector + w.STORE_128 + offset
                        for (address, offset), vector in zip(places, vectors, strict=True)
                    )
            case ast.Assign([ast.Name(name)], value) if vectors := self.span(value):
                self.scope.spans[name] = [self.new_local(w.V128) for _ in vectors]
                return self.store_span(name, vectors)
            case ast.AugAssign(ast.Name(name) as target, operator, value) if self.span(target):
                if vectors := self.span(ast.BinOp(target, operator, value)):
                    return self.store_span(name, vectors)
            case ast.Expr(ast.Call() as call):
                return self.call(call, w.VOID)
            case ast.Assign([ast.Name(alias)], value) if array := self.array_named(value):
                self.scope.aliases[alias] = array
                return b""
            case ast.Assign([target], value):
                return self.store(target, self.value(value))
            case ast.AugAssign(target, operator, value) if type(operator) in OPERATORS:
                change = self.value(target) + self.value(value) + OPERATORS[type(operator)]
                return self.store(target, change)
            case ast.If(test, body, orelse):
                return self.branch(test, self.block(body, 2), self.block(orelse), w.VOID)
            case ast.While(test, body, []):
                return _loop(
                    self.jump(test, False, 0), self.block(body, 2), self.jump(test, True, 0)
                )
            case ast.For(ast.Name(), ast.Call(ast.Name("range"), [_, *_] as bounds, []), _, []):
                return self.counted_loop(node, bounds)
            case ast.Return(value):
                result = self.value(value) if value else b""
                return result + w.BR + w.unsigned(self.depth - self.scope.depth)
        raise OutsideSubsetError(node)

    def counted_loop(self, node: ast.For, bounds: list[ast.expr]) -> bytes:
        first, last = (ast.Constant(0), bounds[0]) if len(bounds) == 1 else bounds[:2]
        step = self.known(bounds[2]) if len(bounds) == 3 else 1
        if step is None or step < 1:
            raise OutsideSubsetError(node)
        start, stop, name = self.known(first), self.known(last), ast.unparse(node.target)
        if start is not None and stop is not None:
            code = b""
            for self.scope.known[name] in range(start, stop, step):
                code += self.block(node.body, 0)
            self.scope.known.pop(name, None)
            return code
        counter, end = self.new_local(), self.new_local()
        test = w.GET + counter + w.GET + end + w.LT
        body = self.store(node.target, w.GET + counter) + self.block(node.body, 2)
        body += w.GET + counter + w.constant(step) + w.ADD + w.SET + counter
        setup = self.value(first) + w.SET + counter + self.value(last) + w.SET + end
        return setup + _loop(test + w.NOT_32 + w.BR_IF + b"\0", body, test + w.BR_IF + b"\0")

    def store_span(self, name: str, vectors: list[bytes]) -> bytes:
        places = zip(vectors, self.scope.spans[name], strict=True)
        return b"".join(vector + w.SET + local for vector, local in places)

    def store(self, target: ast.expr, value: bytes) -> bytes:
        if isinstance(target, ast.Name) and target.id not in self.scope.known:
            if target.id not in self.scope.variables:
                self.scope.variables[target.id] = self.new_local()
            return value + w.SET + self.scope.variables[target.id]
        address, offset, typecode = self.locate(target)
        return (
            address + value + (w.STORE_32 if typecode == "i" else w.STORE_64) + w.unsigned(offset)
        )


def _assigns(method: ast.FunctionDef, name: str) -> bool:
    names = (node for node in ast.walk(method) if isinstance(node, ast.Name))
    return any(node.id == name and isinstance(node.ctx, ast.Store) for node in names)


def _loop(skip: bytes, body: bytes, repeat: bytes) -> bytes:
    return w.BLOCK + w.VOID + skip + w.LOOP + w.VOID + body + repeat + w.END * 2
