"""Pictures, posts, worksheets and whole pages, made from plain data."""
