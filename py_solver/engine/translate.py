"""Translates the kernel to WebAssembly. `kernel/README.md` states the subset that it accepts.

Field number n is stored at address 8n, and an array's field holds the array's address. Each public
method becomes a function, with the private methods that it calls inlined.
"""

import ast
import inspect

from . import wasm as w
from .programs import ProgramName, modules_of
from .translate_checks import OutsideSubsetError, Program, assigned_names, parameters
from .translate_expressions import OPERATORS, Expressions, Scope


def translate_program(program: ProgramName) -> w.Translation:
    return translate(*map(inspect.getsource, modules_of(program)))


def translate(*sources: str) -> w.Translation:
    """Translate the classes in `sources` as one. Their integer constants may stand beside them."""
    program = Program(sources)
    functions = [_Function(program).assemble(program.methods[name]) for name in program.public]
    return w.Translation(w.module(functions), program.fields)


class _Function(Expressions):
    depth = 0  # how many blocks of WebAssembly are open

    def assemble(self, method: ast.FunctionDef) -> w.Function:
        names = parameters(method)
        self.scope.variables = {name: self.new_local() for name in names}
        code = self.inline(method, [*map(ast.Name, names)], w.VOID)
        prologue = b"".join(
            w.CONST_32 + b"\0" + w.LOAD_ADDRESS + w.unsigned(self.fields[name].address) + w.SET + at
            for name, at in self.bases.items()
        )
        return w.Function(method.name, len(names), self.local_types, prologue + code)

    def call(self, node: ast.Call, result: bytes) -> bytes:
        methods, public = self.program.methods, self.program.public
        match node:
            case ast.Call(ast.Attribute(ast.Name("self"), name), given, []) if name in methods:
                if len(given) != len(parameters(methods[name])):
                    raise OutsideSubsetError(node, "the number of arguments is wrong")
                if name not in public:
                    return self.inline(methods[name], given, result)
                if result == w.VOID:
                    arguments = b"".join(map(self.value, given))
                    return arguments + w.CALL + w.unsigned(public.index(name))
        raise OutsideSubsetError(node)

    def inline(self, method: ast.FunctionDef, arguments: list[ast.expr], result: bytes) -> bytes:
        if method.name in self.scope.callers:
            raise OutsideSubsetError(method, "a private method is inlined, so it may not recurse")
        if result != w.VOID and not isinstance(method.body[-1], ast.Return):
            raise OutsideSubsetError(method, "its value is used, so it must end with `return`")
        outer, inner = self.scope, Scope((*self.scope.callers, method.name), self.depth + 1, result)
        code = b""
        for name, argument in zip(parameters(method), arguments, strict=True):
            inner.declare(name, "an integer", method)
            number = self.known(argument)
            if number is not None and name not in assigned_names(method):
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
            case ast.Expr(
                ast.Call(ast.Name("set_span"), [words, at, ast.Name() as value, length], [])
            ):
                places, vectors = self.locate_span(words, at, length), self.span(value)
                if len(places) == len(vectors):
                    return b"".join(
                        address + vector + w.STORE_128 + offset
                        for (address, offset), vector in zip(places, vectors, strict=True)
                    )
            case ast.Assign([ast.Name(name)], value) if vectors := self.span(value):
                return self.store_span(name, vectors, node)
            case ast.AugAssign(ast.Name(name) as target, operator, value) if self.span(target):
                if vectors := self.span(
                    ast.copy_location(ast.BinOp(target, operator, value), node)
                ):
                    return self.store_span(name, vectors, node)
            case ast.Expr(ast.Call() as call):
                return self.call(call, w.VOID)
            case ast.Assign([ast.Name(alias)], value) if array := self.array_named(value):
                self.scope.declare(alias, f"`self.{array}`", node)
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
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"), bounds, []), _, []):
                if 1 <= len(bounds) <= 3:
                    return self.counted_loop(node, name, bounds)
            case ast.Return(value) if value or self.scope.result == w.VOID:
                result = self.value(value) if value else b""
                return result + w.BR + w.unsigned(self.depth - self.scope.depth)
        raise OutsideSubsetError(node)

    def counted_loop(self, node: ast.For, name: str, bounds: list[ast.expr]) -> bytes:
        first, last = (ast.Constant(0), bounds[0]) if len(bounds) == 1 else bounds[:2]
        step = self.known(bounds[2]) if len(bounds) == 3 else 1
        if step is None or step < 1:
            raise OutsideSubsetError(node, "the step must be a positive constant")
        if name in self.scope.known:
            raise OutsideSubsetError(node, "an unrolled loop around it has the same counter")
        self.scope.declare(name, "an integer", node)
        start, stop = self.known(first), self.known(last)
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

    def store_span(self, name: str, vectors: list[bytes], node: ast.stmt) -> bytes:
        self.scope.declare(name, f"a span of {2 * len(vectors)} words", node)
        if name not in self.scope.spans:
            self.scope.spans[name] = [self.new_local(w.V128) for _ in vectors]
        places = zip(vectors, self.scope.spans[name], strict=True)
        return b"".join(vector + w.SET + local for vector, local in places)

    def store(self, target: ast.expr, value: bytes) -> bytes:
        if isinstance(target, ast.Name):
            if target.id in self.scope.known:
                raise OutsideSubsetError(target, "an unrolled loop's counter may not be assigned")
            self.scope.declare(target.id, "an integer", target)
            if target.id not in self.scope.variables:
                self.scope.variables[target.id] = self.new_local()
            return value + w.SET + self.scope.variables[target.id]
        address, offset, typecode = self.locate(target)
        instruction = w.STORE_32 if typecode == "i" else w.STORE_64
        return address + value + instruction + w.unsigned(offset)


def _loop(skip: bytes, body: bytes, repeat: bytes) -> bytes:
    return w.BLOCK + w.VOID + skip + w.LOOP + w.VOID + body + repeat + w.END * 2
