"""Every write to a game. Players, bots, clocks and moderators all come through here."""
