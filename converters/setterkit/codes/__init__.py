"""Solution codes: read the setter's instruction, and follow it on a solved grid."""

from setterkit.codes.instruction import Instruction, read_instruction

__all__ = ["Instruction", "read_instruction"]
