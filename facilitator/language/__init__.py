"""Catalogues and wordings, for every layer that speaks."""
