"""Solution codes: read the setter's instruction, and follow it on a solved grid."""

from setterkit.codes.acceptance import portal_warnings
from setterkit.codes.continuation import possible_continuation
from setterkit.codes.instruction import Instruction, read_instruction

__all__ = ["Instruction", "portal_warnings", "possible_continuation", "read_instruction"]
