"""What grows, floats or flies."""

PROPS = {
    "tree": """
        body half 3 50  4 8  8 0
        body path M-20 34 C-44 34 -46 62 -30 68 C-34 92 -12 104 2 99 C20 104 36 88 31 70 C48 62 44 34 20 34 Z
        side path M2 95 C18 99 31 86 26 68 C40 62 40 46 30 41 C30 56 18 60 10 60 C18 74 12 88 2 95 Z
    """,
    "clipped tree": """
        body boxes -2.6 0 5.2 46
        body discs 0 70 30
        side path M4 96 C34 90 34 50 4 44 C18 58 18 82 4 96 Z
    """,
    "cypress": """
        body path M-2 0 V6 C-20 20 -10 70 0 100 C10 70 20 20 2 6 V0 Z
        side path M1 90 C8 66 15 26 4 12 C7 36 5 66 1 90 Z
    """,
    "pine": """
        body:4.4 path M0 0 C-4 30 14 44 12 76 M8 50 L-16 70 M11 58 L36 74
        body path M-44 68 C-44 82 -28 86 -20 85 C-14 102 22 104 32 90 C48 92 60 82 60 72 C30 74 -10 66 -44 68 Z
        side path M-14 86 C-6 99 20 99 27 88 C14 91 0 90 -14 86 Z
    """,
    "palm": """
        body path M-3 0 C-3 30 0 60 5 82 H8 C4 60 3 30 4 0 Z
        body path M6 82 Q-14 98 -30 72 Q-12 84 6 80 Q-16 80 -18 56 Q-8 74 6 79 Q20 74 28 56 Q28 80 6 81 Z
        body path M6 81 Q26 86 42 72 Q28 98 6 83 Q18 90 30 100 Q10 102 6 84 Q0 104 -18 99 Q-4 92 5 82 Z
    """,
    "dead tree": """
        body path M-8 0 L-3 30 L-6 50 L-24 66 L-28 88 L-20 69 L-3 57 L2 78 L-3 100 L7 79 L3 48 L22 60 L38 84 L26 57 Z
        body poly -6 0  -3 44  26 57  4 38  10 0
        body:1.6 path M-22 67 L-40 72 M23 59 L42 60 M4 76 L18 92
    """,
    "cactus": """
        body:15 path M0 4 V92
        body:11 path M0 36 H-12 Q-23 36 -23 48 V68 M0 50 H12 Q23 50 23 62 V80
        side:2.4 path M3 6 V92 M25 62 V80 M-21 50 V68
    """,
    "cattle skull": """
        body path M-26 66 C-70 56 -92 76 -88 104 C-74 82 -50 82 -22 86 H22 C50 82 74 82 88 104 C92 76 70 56 26 66 Z
        body half 24 90  34 60  18 30  14 -2
        pale half 19 84  28 60  12 32  9 4
        body discs -13 58 7  13 58 7
    """,
    "rocks": """
        body poly -90 0  -70 54  -24 100  26 84  50 40  76 44  100 0
        side poly -24 100  26 84  50 40  30 0  4 46
    """,
    "sailing boat": """
        body poly -40 14  44 16  30 0  -32 0
        pale path M-3 100 C-12 70 -26 40 -38 20 H-3 Z
        lamp path M2 92 C24 70 36 44 38 21 H2 Z
        body:2 path M0 14 V100
    """,
    "barge": """
        body poly -120 34  -60 26  90 26  126 44  106 0  -108 0
        side boxes -86 28 60 42  -12 26 84 20
        body boxes -92 68 72 8  -64 74 14 26
        lamp boxes -78 46 16 14  -52 46 16 14  -104 12 212 5
    """,
    "birds": """
        body path M-60 60 Q-44 76 -30 56 Q-14 78 4 66 Q-16 66 -30 44 Q-42 64 -60 60 Z
        body path M20 92 Q32 102 42 88 Q54 102 66 94 Q52 94 42 79 Q34 94 20 92 Z
        body path M30 24 Q40 34 50 20 Q60 34 72 26 Q60 26 50 12 Q42 26 30 24 Z
    """,
    "airship": """
        body path M-130 56 C-80 110 130 116 136 56 C130 0 -80 4 -130 56 Z
        body poly -96 56  -116 100  -142 104  -128 56  -142 8  -116 12
        body boxes 6 0 52 16
        lamp boxes -52 40 140 34
        body boxes -42 50 34 14  0 50 20 14  28 50 50 14
    """,
}
