"""The lessons, practice and the pupils."""
