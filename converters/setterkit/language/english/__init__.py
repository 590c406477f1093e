"""Any formula in plain English. One table of forms serves for writing it, and for reading it back."""
