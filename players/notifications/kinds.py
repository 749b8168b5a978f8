"""What a player can be told of."""

YOUR_TURN = "your_turn"
TIME_LOW = "time_low"
INVITED = "invited"
GAME_OVER = "game_over"
NEW_MESSAGE = "new_message"
NO_MATCH = "no_match"
REPORT_SETTLED = "report_settled"
SANCTIONED = "sanctioned"
TEST = "test"
# Mail that carries a one-use code.
VERIFY_EMAIL = "verify_email"
RESET_PASSWORD = "reset_password"

# Those that a player may turn off. The others they ask for, so quiet hours do not hold them.
OPTIONAL = (
    YOUR_TURN,
    TIME_LOW,
    INVITED,
    GAME_OVER,
    NEW_MESSAGE,
    NO_MATCH,
    REPORT_SETTLED,
    SANCTIONED,
)

TITLES = {
    YOUR_TURN: "Your turn",
    TIME_LOW: "Time is running low",
    INVITED: "You are invited",
    GAME_OVER: "Game over",
    NEW_MESSAGE: "New message",
    NO_MATCH: "No opponent was found",
    REPORT_SETTLED: "Your report is settled",
    SANCTIONED: "A word from the moderators",
    TEST: "Test notice",
    VERIFY_EMAIL: "Confirm your email address",
    RESET_PASSWORD: "Choose a new password",
}
