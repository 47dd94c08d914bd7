"""The text on the clipboard. pygame and pygame-ce each have their own way to it."""

import pygame


def clipboard_text() -> str:
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):
            return str(get_text())
        pygame.scrap.init()
        content = pygame.scrap.get("text/plain;charset=utf-8")
    except (pygame.error, UnicodeError):
        return ""
    return (content or b"").decode(errors="replace").rstrip("\0")
