"""The pages of the moderation panel, which is the Django admin site."""
