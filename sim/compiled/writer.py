"""Small pieces of LLVM code that every operation is written with."""

from typing import Any

from llvmlite import ir

from sim.compiled.kinds import WORD, RecordType, RowsType, layout

STATUS = ir.IntType(32)
GAVE_UP = -1  # the status with which Numba's calling convention unwinds
UNLIKELY = (1, 2000)


class Writer:
    """Writes into one function."""

    def __init__(self, context: Any, builder: Any) -> None:
        self.context, self.builder = context, builder

    def give_up_if(self, condition: Any) -> None:
        """Hand this battle to the interpreter."""
        function = self.builder.function
        if not hasattr(function, "give_up"):
            function.give_up = function.append_basic_block("give_up")
            ir.IRBuilder(function.give_up).ret(STATUS(GAVE_UP))
        onward = function.append_basic_block()
        self.builder.cbranch(condition, function.give_up, onward).set_weights(UNLIKELY)
        self.builder.position_at_end(onward)

    def cast(self, value: Any, source: Any, target: Any) -> Any:
        return value if source == target else self.context.cast(self.builder, value, source, target)

    def load_fixed(self, pointer: Any) -> Any:
        """Read memory that never changes, which LLVM may then keep in a register."""
        value = self.builder.load(pointer)
        value.set_metadata("invariant.load", self.builder.module.add_metadata([]))
        return value

    def read_fixed(self, kind: Any, pointer: Any) -> Any:
        """A field or item that never changes. A record stays where it is."""
        return pointer if isinstance(kind, RecordType) else self.load_fixed(pointer)

    def word(self, pointer: Any, index: int) -> Any:
        return self.builder.gep(pointer, [WORD(index)], inbounds=True)

    def field(self, pointer: Any, index: int) -> Any:
        return self.builder.gep(pointer, [STATUS(0), STATUS(index)], inbounds=True)

    def item(self, rows: Any, index: Any) -> Any:
        """A pointer to one of some rows. A negative index is given up, like one past the end."""
        first, length = (self.builder.extract_value(rows, part) for part in (0, 1))
        self.give_up_if(self.builder.icmp_unsigned(">=", index, length))
        return self.builder.gep(first, [index], inbounds=True)

    def constant(self, kind: Any, value: Any) -> Any:
        if isinstance(kind, RecordType):
            fields = [
                self.constant(each, getattr(value, name)) for name, each in kind.fields.items()
            ]
            return ir.Constant(layout(kind), fields)
        if isinstance(kind, RowsType):
            items = [self.constant(kind.item, item) for item in value]
            array = self.fixed(ir.Constant(ir.ArrayType(layout(kind.item), len(items)), items))
            first = array.bitcast(layout(kind.item).as_pointer())
            return ir.Constant(layout(kind), [first, WORD(len(items))])
        return WORD(int(value))

    def fixed(self, constant: Any) -> Any:
        """A pointer to a constant."""
        module = self.builder.module
        variable = ir.GlobalVariable(module, constant.type, module.get_unique_name("constant"))
        variable.initializer, variable.global_constant = constant, True
        variable.linkage, variable.unnamed_addr = "private", True
        return variable
