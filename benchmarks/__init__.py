"""Speed, memory and strength, against their targets. docs/performance.md has the figures and the method."""
