"""The lessons: their files, their exercises, and practice."""
