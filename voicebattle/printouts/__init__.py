"""Pages to print, in large print and for braille."""
