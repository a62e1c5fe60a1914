"""The one way to save a screen: as a file of its own, or as a page of a site."""
