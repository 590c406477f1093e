"""Solution codes: read the setter's instruction, and follow it on a solved grid."""
