"""How staff sign in to the moderation panel."""

from config.settings.environment import env

# On: staff who have no second factor must set one up before they see any other page.
STAFF_TOTP_REQUIRED = env.bool("MELDHOUSE_STAFF_TOTP_REQUIRED", default=False)
OTP_TOTP_ISSUER = "Meldhouse"
# Only staff have sessions.
SESSION_COOKIE_AGE = 12 * 3600
