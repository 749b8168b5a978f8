"""Games, their seats, events and clocks."""
