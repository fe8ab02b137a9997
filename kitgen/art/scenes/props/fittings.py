"""What is found on roofs and in rooms."""

PROPS = {
    "roof tank": """
        body:4 path M-22 0 L-18 36 M22 0 L18 36 M-20 4 L18 32 M20 4 L-18 32
        body half 0 100  30 80  25 80  25 34
        side boxes -25 46 50 3  -25 64 50 3
    """,
    "aerial": """
        body:2.2 path M0 0 V100 M-22 84 L22 92 M-16 77 V93 M-7 79 V95 M8 82 V97 M17 84 V98 M-14 62 H14 M-9 52 H9
    """,
    "chimneys": """
        body half 36 72  36 60  30 60  30 0
        lamp path M-26 72 L-23 100 H-12 L-9 72 Z M-6 72 L-4 92 H5 L7 72 Z M11 72 L14 98 H24 L27 72 Z
        side boxes -22 44 18 6  2 30 20 6  -16 14 18 6
    """,
    "roof hut": """
        body poly -50 0  -50 84  -56 84  -56 94  56 100  56 88  50 88  50 0
        lamp boxes -32 0 36 70
        side boxes 16 48 24 5  16 58 24 5  16 38 24 5
        pale discs -14 79 5
    """,
    "vent": """
        body boxes -62 10 124 88  -52 0 12 10  40 0 12 10
        side discs -18 54 35
        body path M-18 54 l-12 30 h24 Z M-18 54 l30 12 v-24 Z M-18 54 l12 -30 h-24 Z M-18 54 l-30 -12 v24 Z
        lamp boxes 28 72 24 9  28 54 24 9
    """,
    "dish": """
        body half 4 50  16 0
        body path M-34 98 C-56 56 -6 18 40 46 Z
        pale path M-29 90 C-42 58 -4 30 32 47 Z
        body:3 path M-4 60 L20 92
        lamp discs 20 92 5
    """,
    "bulb": """
        body:3 path M0 100 V36
        lamp discs 0 13 12
        body path M-32 16 C-24 46 24 46 32 16 Z
    """,
    "chandelier": """
        body:3 path M0 100 V20 M-44 44 C-40 8 40 8 44 44 M-22 44 C-20 18 20 18 22 44
        lamp discs -44 50 8  -22 52 8  22 52 8  44 50 8  0 12 8
    """,
    "hooks": """
        body:3.4 path M-22 100 V44 C-38 34 -28 14 -16 28 M20 100 V64
        body path M20 68 C-2 50 8 10 16 0 L21 14 L27 0 C40 24 38 54 20 68 Z
        pale:2.4 path M13 44 H29 M12 36 H30 M13 28 H29
    """,
    "television": """
        body boxes -46 16 92 62  -36 0 7 16  29 0 7 16
        body:3 path M-18 100 L0 78 L22 98
        pale boxes -38 24 60 46
        lamp boxes -38 34 60 9  -38 52 60 9  29 56 10 10
    """,
    "potted palm": """
        body path M0 30 Q-6 80 -34 84 Q-14 62 -3 30 Q-24 62 -42 52 Q-20 46 -4 28 H4 Q20 46 42 54 Q22 64 3 30 Z
        body path M0 30 Q-12 80 2 102 Q10 76 2 34 Q12 78 34 86 Q24 56 3 28 Z
        lamp half 17 30  11 0
    """,
    "cabinets": """
        body boxes -52 0 50 100  2 0 50 100
        side boxes -47 6 40 26  -47 37 40 26  -47 68 40 26  7 6 40 26  7 37 40 26  7 68 40 26
        lamp boxes -34 20 14 5  -34 51 14 5  -34 82 14 5  20 20 14 5  20 51 14 5  20 82 14 5
    """,
    "fuel pump": """
        body boxes -20 0 40 74
        body:3.4 path M20 56 C40 56 24 14 36 14 C44 14 42 44 40 62
        lamp boxes -15 8 30 30
        pale boxes -14 48 28 18
        lamp discs 0 87 13
    """,
    "crates": """
        body boxes -60 0 58 52  2 0 58 52  -32 52 54 48
        lamp:4 path M-53 7 H-9 V45 H-53 V7 L-9 45 M9 7 H53 V45 H9 V7 L53 45 M-25 59 H15 V93 H-25 V59 L15 93
    """,
    "valve": """
        body boxes -11 0 22 100  -16 20 32 7  -16 86 32 7
        lamp:5 discs 0 56 22
        lamp:3.4 path M-22 56 H22 M0 34 V78
        body discs 0 56 6
    """,
    "urn": """
        body path M-14 0 C-44 50 -34 72 -12 82 L-18 100 H18 L12 82 C34 72 44 50 14 0 Z
        lamp boxes -30 46 60 9  -26 32 52 4
    """,
}
