"""What stands on the skyline, and tells one district from another."""

PROPS = {
    "spire": """
        body half 0 100  1 86  3.5 82  3.5 78  6 75  6 70  9 66  9 40  13 40  13 22  18 22  18 0
        side poly 0 98  1 86  3.5 82  3.5 78  6 75  6 70  9 66  9 40  13 40  13 22  18 22  18 0  3 0  3 66
        lamp:1 path M-6 8 V62 M-2 8 V68 M-4 72 L0 77 L4 72 M-2 80 L0 83 L2 80
    """,
    "clock tower": """
        body half 0 100  3 88  11 76  11 73  13 73  13 50  10 48  10 16  24 16  24 0
        pale discs 0 61 8.5
        body:1.5 path M0 67 V61 L4 58
        lamp boxes -6 22 3 20  3 22 3 20
    """,
    "needle": """
        body half 0 100  1 84  3 82  2.6 50  5 20  12 0
        body half 5 84  18 78  18 73  6 67
        lamp boxes -17 74.5 34 2.4
        lamp:1.2 ovals 0 56 12 2.4  0 46 9 1.9
    """,
    "blade tower": """
        body path M-12 0 V62 C-12 80 -2 94 12 100 V0 Z
        side poly 5 0  5 96  12 100  12 0
        lamp:1.1 path M-9 20 H3 M-9 28 H3 M-9 36 H3 M-9 44 H3 M-9 52 H3 M-9 60 H3 M-8 68 H3
        lamp:1.4 ovals 1 78 20 3.6
    """,
    "head office": """
        body half 0 104  3 92  12 88  15 62  23 62  25 42  37 42  39 24  56 24  58 10  80 10  80 0
        side poly 12 88  15 62  23 62  25 42  37 42  39 24  56 24  58 10  80 10  80 0  14 0  9 62
        body half 28 62  30 66  32 62  33 24  27 24
        lamp path M-12 75 Q0 88 12 75 Q0 62 -12 75 Z
        body discs 0 75 3.8
        lamp:1.2 path M-5 8 V58 M0 8 V60 M5 8 V58 M-19 28 V54 M-32 12 V36 M-48 6 V19 M19 28 V54 M32 12 V36
    """,
    "obelisk": """
        body half 0 100  5 91  8 10  13 10  13 0
        side poly 0 100  5 91  8 10  1 10
    """,
    "stack block": """
        body poly -22 0  -22 40  -28 40  -28 62  -18 62  -18 84  -6 84  -6 92  14 92  14 70  26 70  26 48  20 48  20 0
        body:1.2 path M8 92 V106 M-12 84 V94 M26 54 H52 M26 57 H52
        lamp boxes -24 52 4 3  -14 52 4 3  -12 74 4 3  2 82 4 3  4 62 4 3  16 60 4 3  -4 42 4 3  8 32 4 3  -16 28 4 3
    """,
    "water tower": """
        body:2 path M-16 0 L-12 62 M16 0 L12 62 M0 0 V60 M-15 6 L14 34 L-12 58 M15 6 L-14 34 L12 58
        body path M-22 68 C-22 52 22 52 22 68 V86 L0 100 L-22 86 Z
        lamp boxes -22 72 44 8
    """,
    "crane": """
        body:4 path M-17 0 V62 M17 0 V62 M-17 26 H17
        body:1.6 path M-17 26 L17 58 M17 26 L-17 58 M8 64 L12 100 L17 64 M-38 66 L12 100 L48 66 M12 100 L80 66
        body boxes -42 60 128 7  -36 66 22 10  50 53 14 8
        body:1 path M53 54 V38 M61 54 V38
        lamp boxes 44 28 26 10  20 51 8 7
    """,
    "ship": """
        body poly -170 34  130 34  150 46  186 48  156 0  -160 0
        body boxes -150 34 40 48  -158 78 56 8  -140 86 14 16  160 46 3 30
        side boxes -100 36 44 26  -8 36 44 38  84 36 40 14
        lamp boxes -54 36 44 38  38 36 44 26  -146 68 32 5
    """,
    "gas tanks": """
        body path M-70 0 V34 Q-44 48 -18 34 V0 Z M-6 0 L-3 84 H4 L7 0 Z M16 0 L18 60 H24 L26 0 Z
        body discs 54 26 24
        side boxes -70 22 52 4  -70 10 52 4  31 24 47 4
        lamp path M0 85 C-10 92 2 96 4 106 C12 96 10 88 0 85 Z
    """,
    "pylon": """
        body:1.5 path M-16 0 L-4 56 L0 100 L4 56 L16 0 M-24 66 H24 L2 74 H-2 Z M-17 82 H17 L0 90 Z
        body:1 path M-16 0 L11 22 L-7 40 L4 56 M16 0 L-11 22 L7 40 L-4 56 M-24 66 V60 M24 66 V60
    """,
    "lighthouse": """
        body poly -60 -4  -38 14  -16 20  18 20  34 10  48 -4
        body half 0 100  9 91  7 90  7 80  12 79  12 75  8 74  13 18
        pale half 6.4 73  11 20
        body half 7.4 64  8.4 53
        body half 9.4 42  10.4 31
        lamp boxes -5 81 10 8
    """,
    "viaduct": """
        body boxes -240 78 480 22  -240 0 20 80  -148 0 20 80  -56 0 20 80  36 0 20 80  128 0 20 80  220 0 20 80
        body path M-222 40 C-222 90 -146 90 -146 40 H-130 C-130 90 -54 90 -54 40 H-38 C-38 90 0 78 0 78 V90 H-222 Z
        body path M222 40 C222 90 146 90 146 40 H130 C130 90 54 90 54 40 H38 C38 90 0 78 0 78 V90 H222 Z
    """,
    "wind pump": """
        body:1.8 path M-14 0 L-2 76 M14 0 L2 76 M-13 4 L9 26 L-6 46 L4 62 M13 4 L-9 26 L6 46 M0 79 H34
        body path M0 79 L-5 100 H5 Z L11 98 L18 91 Z L21 84 V74 Z L18 67 L11 60 Z L5 58 H-5 Z
        body path M0 79 L-11 60 L-18 67 Z M0 79 L-21 74 V84 Z M0 79 L-18 91 L-11 98 Z
        lamp poly 26 79  42 88  39 79  42 70
    """,
    "mesa": """
        body poly -150 0  -96 36  -84 92  -60 100  30 96  38 48  54 44  58 84  72 86  80 38  150 0
        side poly -14 98  30 96  38 48  54 44  58 84  72 86  80 38  150 0  30 0  -4 42
    """,
    "fallen tower": """
        body poly -24 0  -2 84  6 76  12 100  18 82  26 88  30 68  12 0
        body:1.2 path M1 80 L2 96 M27 84 L35 98
        side path M0 62 l7 -2 l2 7 l-7 2 Z M13 58 l7 -2 l2 7 l-7 2 Z M-4 46 l7 -2 l2 7 l-7 2 Z
        side path M5 28 l7 -2 l2 7 l-7 2 Z M-8 31 l7 -2 l2 7 l-7 2 Z
    """,
    "ferris wheel": """
        body:2 path M-22 0 L0 56 L22 0 M0 56 L-42 56 M0 56 L-30 86 M0 56 V98 M0 56 L-30 26 M0 56 L30 26 M0 56 L40 58
        body:2.4 path M14 95 C-20 108 -44 80 -42 56 C-42 2 42 2 42 56 L36 68
        body boxes -47 46 10 8  -35 76 10 8  -5 88 10 8  -35 16 10 8  37 46 10 8
    """,
    "mall": """
        body poly -130 0  -130 36  -40 36  0 62  40 36  130 36  130 0
        body boxes 84 36 4 40
        lamp discs 86 84 16
        lamp boxes -120 20 76 7  44 20 76 7  -18 0 36 30
    """,
    "fan": """
        body:7 discs 0 50 47
        body path M0 50 Q-30 66 -16 92 Q14 96 0 50 Q16 80 42 66 Q46 36 0 50 Z
        body path M0 50 Q30 34 16 8 Q-14 4 0 50 Q-16 20 -42 34 Q-46 64 0 50 Z
        side discs 0 50 8
    """,
}
