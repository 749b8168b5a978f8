"""Conventions of the API: problems, bodies, paging, limits, waiting. It imports neither app."""
