"""Each kind of block, measured and drawn as strips. `layout.py` lists them."""
