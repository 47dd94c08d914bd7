"""The one authority over a running game: commands go in, events and views come out."""
