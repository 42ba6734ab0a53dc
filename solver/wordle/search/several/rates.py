"""The rates of estimate.py, as `python3 build.py wordlists rates.py` fits them.

With more unsolved boards, each gets more guesses for free.
"""

RATES = {
    1: (1.05, 0.17, 0.24, 0.13, -0.11),
    2: (0.75, 0.08, 0.27, 0.14, -0.29),
    3: (0.38, 0.09, 0.33, 0.18, -0.18),
    4: (0.31, 0.05, 0.25, 0.13, -0.09),
    5: (0.08, 0.1, 0.37, 0.16, 0.05),
    6: (0.05, 0.07, 0.32, 0.15, 0.04),
    7: (0.03, 0.05, 0.3, 0.17, 0.09),
    8: (0.05, 0.03, 0.24, 0.13, 0.15),
}
