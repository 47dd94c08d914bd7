"""The screens for phones: joining, and the host's say over them."""
