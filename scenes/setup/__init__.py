"""From the players' names to the choice of cards."""
