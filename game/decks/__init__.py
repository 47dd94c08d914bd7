"""Reading, checking, storing and drawing from decks."""
