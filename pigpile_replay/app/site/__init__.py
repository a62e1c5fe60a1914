"""A club as a folder of pages that needs no server.

`choosing.py` says which games go in. `public_copy.py` writes them again without whatever is to be left out, and
`pages.py` makes the pages from that copy alone. They then go into a folder (`folder.py`) or a zip (`archive.py`).
"""
