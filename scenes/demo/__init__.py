"""`czolko demo`: a whole Extended game plays itself through the real screens."""
