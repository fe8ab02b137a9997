"""Plates: the drawn figures that the art is put together from, in the ``.plates`` files here and in ``flat/``.

A plate starts with ``[name]``, and each line after that paints over those before it. A plate called
``name-KEY`` takes its place in the look with that key.

``paint M0 0 H9 V9 Z``
    A shape: an ink from the look's `paints`, then outlines from `outlines.py`. ``paint/2`` is a line 2 wide and
    ``paint@.5`` is half clear. ``paint-`` is a darker tone and ``paint+`` a lighter one. Line art leaves out tones
    and clear shapes.
``*paint …``, ``.ink …``, ``~ink …``
    Part of the silhouette, so edged and keylined; solid in line art; left out of line art.
An indented line
    Is cut to the last shape that was not indented.
``use wheel 40 66 1.3 15``
    Another plate at a point, with a scale (negative to mirror it) and a turn. ``a|b`` lets the seed choose, and
    ``*use`` gives it a keyline of its own, to part it from what is behind.
``slot roof rack 100 20``
    As ``use rack``, unless the caller has another plate for ``roof``.

A flat plate has no tones, slots or choices. In one, ``paper:ink/2`` is a shape with an edge 2 wide.
"""
