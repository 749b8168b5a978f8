"""Credentials of the channels that carry notices. A channel without them is off."""

from config.settings.accounts import *  # noqa: F403
