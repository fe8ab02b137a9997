"""Scenes and vehicles as drawings. It knows no rule and no paper."""
