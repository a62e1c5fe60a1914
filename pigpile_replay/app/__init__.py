"""Every screen, as plain Python: its state, its requests and its view. Nothing here knows of Jupyter or sockets.

A host makes one `App`, and a `Client` for each page, and then only carries messages between the two.
"""
