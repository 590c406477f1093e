"""puzz.link URLs and pzprv3 files, as pzprjs reads and writes them."""
