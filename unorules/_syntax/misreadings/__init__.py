"""Saying, in an author's words, why a line is no sentence, and what would be one."""

from unorules._syntax.misreadings.teacher import Teacher

__all__ = ["Teacher"]
