"""Compares what a release answered with what is answered now."""

# These follow the clock or the server's address.
MAY_CHANGE = {"deadline", "seconds_left", "paused", "invite_url", "next", "window", "days_left"}
# These are the engine's present opinion, and not something that was stored.
MAY_IMPROVE = {"legal", "arrangement"}


def differences(old, new, where=""):
    """Yield a line for each thing that `new` has lost or changed. It may have gained fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        is_worded = "type" in old or "code" in old  # an event or a score's item, not chat or a move
        free = MAY_CHANGE | MAY_IMPROVE | ({"text"} if is_worded else set())
        for key in old:
            if key not in new:
                yield f"{where}.{key} is gone"
            elif key not in free:
                yield from differences(old[key], new[key], f"{where}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif old != new:
        yield f"{where} was {old!r:.200}, and is {new!r:.200}"
