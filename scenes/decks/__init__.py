"""The screens for the players' own decks."""
