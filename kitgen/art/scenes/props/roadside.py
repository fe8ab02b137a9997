"""What stands at the kerb. Those with an arm reach to the right."""

PROPS = {
    "hook lamp": """
        body:2.4 path M0 0 V84 C0 101 20 101 20 90
        body boxes -2.6 0 5.2 16
        lamp discs 20 83 4.6
        body path M11 84 C13 94 27 94 29 84 Z
    """,
    "globe lamp": """
        body half 1.2 90  1.8 24  3.6 20  4.5 0
        body:2 path M-13 78 C-13 66 13 66 13 78
        body discs 0 93 7.4  -13 81 6.2  13 81 6.2
        pale discs 0 93 6  -13 81 4.8  13 81 4.8
    """,
    "mast lamp": """
        body:2 path M0 0 V84 C0 96 10 98 26 99
        lamp ovals 30 96.5 7 2.6
        body poly 20 97  22 101  37 101  39 97
    """,
    "floodlight": """
        body:1.6 path M-5 0 L-2 84 M5 0 L2 84 M-5 4 L4 22 L-4 38 L3 54 L-3 68 L2 82
        body boxes -15 82 30 18
        lamp discs -9 95.5 3  0 95.5 3  9 95.5 3  -9 87 3  0 87 3  9 87 3
    """,
    "signals": """
        body:2.6 path M0 0 V94 H52 M0 76 L24 94
        body boxes 41 66 15 34  -3 0 6 14
        pale discs 48.5 93 3.8  48.5 73 3.8
        lamp discs 48.5 83 4.4
        lamp boxes 4 56 22 8
    """,
    "banner": """
        body:2.2 path M0 0 V96 M0 91 H26
        body discs 0 98 3.2
        lamp poly 4 90  24 90  24 34  14 43  4 34
        body path M6 72 Q14 82 22 72 Q14 62 6 72 Z M8 56 H20 V54 H8 Z M8 85 H20 V87 H8 Z
        pale discs 14 72 2.3
    """,
    "statue": """
        side half 15 34  15 30  12 30  12 8  18 8  18 0
        body path M-11 34 L-8 62 L-12 78 L-4 84 H5 L17 99 L21 97 L10 78 L8 60 L13 34 Z
        body discs 0 89 5
        lamp boxes -7 15 14 8
    """,
    "telegraph pole": """
        body:2.4 path M0 0 V100 M-16 92 H16 M-12 82 H12
        body:1.4 path M-15 92 V97 M-7 92 V97 M7 92 V97 M15 92 V97 M-11 82 L0 72 L11 82
    """,
    "direction sign": """
        body:2.6 path M-12 0 V76 M12 0 V76
        body boxes -24 70 48 30
        lamp:1.3 boxes -21.5 72.5 43 25
        pale:2.8 path M-17 86 L-11 93 L-5 86 M-11 92 V77 M1 90 H17 M1 81 H12
    """,
    "chevron": """
        body boxes -4 0 8 50  -31 40 62 60
        lamp boxes -27 44 54 52
        body poly -18 92  0 92  20 70  0 48  -18 48  2 70
    """,
    "flag": """
        body:2.6 path M0 0 V100
        lamp path M1 99 C16 102 26 88 46 86 C28 82 18 70 1 72 Z
    """,
    "bins": """
        body poly -60 0  -64 62  -70 62  -56 84  14 78  20 60  14 60  10 0
        lamp poly -58 30  -59 46  9 46  8 30
        side poly 22 0  19 58  62 58  59 0
        body path M15 58 H66 L62 66 H46 V72 H35 V66 H19 Z M29 8 H32 V50 H29 Z M48 8 H51 V50 H48 Z
    """,
    "bollard": """
        body path M-16 0 V82 C-16 104 16 104 16 82 V0 Z
        lamp boxes -16 58 32 15
    """,
    "bench": """
        body boxes -70 0 9 96  61 0 9 96  -78 34 156 11
        lamp boxes -74 56 148 16  -74 80 148 16
    """,
    "letter box": """
        body boxes -4 0 8 64
        lamp path M-24 62 V86 C-24 102 24 102 24 86 V62 Z
        body boxes -14 80 28 5  22 76 5 30
    """,
    "motel sign": """
        body boxes -9 0 3 62  5 0 3 62
        body poly -26 58  -32 92  30 100  22 58
        lamp poly -22 76  -27 89  26 96  22 76
        pale boxes -18 62 36 4  -18 69 28 4
        body path M-17 77 V88 H-14 V82 H-4 V87 H12 Q17 87 17 82 V77 H14 V79 H-14 V77 Z
        body discs -9 85.4 2.6
        lamp:4 path M-30 70 C-44 56 -34 44 12 46
        lamp poly 10 54  26 46  10 38
    """,
    "fuel sign": """
        body boxes -2 0 4 66  -13 44 26 16
        body discs 0 81 19
        lamp discs 0 81 16
        body path M0 94 C4 86 8 82 8 77 C8 67 -8 67 -8 77 C-8 82 -4 86 0 94 Z
        pale boxes -10 54 20 3  -10 47 20 3
    """,
    "billboard": """
        body boxes -30 0 5 50  25 0 5 50  -54 42 108 58
        lamp boxes -50 46 100 50
        pale discs -26 71 18
        body path M-37 68 C-33 54 -19 54 -15 68 Z M-34 74 h5 v7 h-5 Z M-23 74 h5 v7 h-5 Z
        body boxes 0 78 42 9  0 65 32 7  0 54 38 4
    """,
    "carriage": """
        body half 0 100  22 98  36 88  40 70  40 14  30 10  30 0
        lamp half 33 48  36 22
        pale path M-29 58 V80 H-3 V58 Z M3 58 V80 H29 V58 Z
        pale discs -22 34 6  22 34 6  0 90 4
        body half 9 48  2 22
    """,
    "drums": """
        body boxes -62 0 56 84  4 0 56 84
        lamp boxes -62 26 56 28  4 56 56 9  4 18 56 9
        side ovals -34 84 28 6  32 84 28 6
    """,
    "totem": """
        body:3.4 path M0 0 L2 76 M-20 50 L23 60 M-16 51 V38 M18 58 V42 M-14 0 L1 26 L16 0
        body path M-8 90 C-22 92 -26 100 -24 110 C-18 99 -12 99 -4 98 Z M12 90 C26 92 30 100 28 110 C22 99 16 99 8 98 Z
        body path M-8 68 V76 C-22 86 -12 102 2 102 C16 102 26 86 12 76 V68 Z
        pale path M-5 70 V78 C-18 86 -10 99 2 99 C14 99 22 86 9 78 V70 Z
        body discs -3.4 86 3.9  7.4 86 3.9  2 78.5 1.8
        lamp poly 3 55  17 58  15 26  11 36  7 22
    """,
    "brazier": """
        lamp path M-16 44 C-30 62 -12 70 -14 86 C-6 80 -4 74 -2 70 C0 84 6 90 4 102 C24 80 28 60 16 44 Z
        pale path M-7 44 C-12 56 0 60 2 70 C10 60 12 52 7 44 Z
        body boxes -19 0 38 46
        lamp boxes -12 12 5 8  -2 12 5 8  8 12 5 8
    """,
}
