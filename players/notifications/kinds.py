"""What a player can be told of."""

YOUR_TURN = "your_turn"
TIME_LOW = "time_low"
INVITED = "invited"
GAME_OVER = "game_over"
NEW_MESSAGE = "new_message"
REPORT_SETTLED = "report_settled"
SANCTIONED = "sanctioned"
TEST = "test"

TITLES = {
    YOUR_TURN: "Your turn",
    TIME_LOW: "Time is running low",
    INVITED: "You are invited",
    GAME_OVER: "Game over",
    NEW_MESSAGE: "New message",
    REPORT_SETTLED: "Your report is settled",
    SANCTIONED: "A word from the moderators",
    TEST: "Test notice",
}
