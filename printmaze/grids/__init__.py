"""Tilings and shapes become a graph of cells with their borders.

Points are complex numbers, x + iy, with y running down the page. Neighbouring cells are about 1 apart.
"""
