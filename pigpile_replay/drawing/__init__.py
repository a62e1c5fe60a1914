"""Plain data in, SVG out. It lies below the engine, so that a position can draw itself."""
