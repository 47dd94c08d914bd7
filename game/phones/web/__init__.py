"""The web server. It has a thread of its own, and is imported only when phones are switched on."""
