"""The files kept in the user's folder."""
