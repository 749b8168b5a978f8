"""Finding a game: the lobby, invitations, matchmaking and rematches."""
