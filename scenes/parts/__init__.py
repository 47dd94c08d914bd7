"""What several screens share, or one screen is too large to hold."""
