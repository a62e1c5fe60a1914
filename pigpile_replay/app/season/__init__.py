"""The dashboards of many games, and finding moments in them."""
