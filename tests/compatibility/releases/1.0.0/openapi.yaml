openapi: 3.0.3
info:
  title: Meldhouse
  version: 1.0.0
  description: 'The open server for correspondence rummy. Get a token from `POST /api/v1/guests`,
    and send it as `Authorization: Bearer TOKEN`. Every error is an RFC 9457 problem
    document with a stable `code`.'
  license:
    name: MIT
paths:
  /api/v1/channels:
    get:
      operationId: get_channels
      summary: Which channels for notices are on
      tags:
      - notices
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeChannels'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/email/verify:
    post:
      operationId: verify_email
      summary: Confirm an email address
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailVerificationRequest'
            examples:
              ACode:
                value:
                  code: 3N8VQ0TZ5HKD7RWB2YF6XM1CJA
                summary: A code
        required: true
      security:
      - {}
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games:
    get:
      operationId: list_games
      summary: Your games, nearest deadline first, then the newest
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: feed
        schema:
          type: integer
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      - in: query
        name: status
        schema:
          type: string
        description: 'One of: waiting, active, finished, cancelled.'
      - in: query
        name: turn
        schema:
          type: string
        description: '`mine`: only those that wait for you.'
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    post:
      operationId: create_game
      summary: Create a game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
            examples:
              AgainstABot:
                value:
                  variant: gin
                  bots:
                  - medium
                summary: Against a bot
              ForTwoFriends,ADayATurn:
                value:
                  variant: rummy
                  seats: 3
                  clock:
                    turn_seconds: 86400
                summary: For two friends, a day a turn
              AStackedDeal:
                value:
                  variant: rummy
                  bots:
                  - easy
                  setup:
                    hands:
                    - - 6s
                      - 7s
                      - Qd
                    - null
                    discard:
                    - 8s
                summary: A stacked deal
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}:
    get:
      operationId: get_game
      description: A public game needs no token.
      summary: A game as you may know it
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        '304':
          description: Nothing has changed.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/accept:
    post:
      operationId: accept_invitation
      description: Accepting again changes nothing.
      summary: Take the seat that is kept for you
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AgreeRequest'
            examples:
              WithEntropy:
                value:
                  entropy: rain on the window
                summary: With entropy
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/bots:
    post:
      operationId: seat_bots
      description: For the creator of a game that is not rated. Unanswered invitations
        are withdrawn.
      summary: Fill your game's empty seats with bots, and start it
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatBotsRequest'
            examples:
              EasyBots:
                value:
                  level: easy
                summary: Easy bots
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/deals/{deal}/replay:
    get:
      operationId: get_deal_replay
      description: '`deal` is that of a row of the scoresheet. Other hands show once
        the game is over.'
      summary: The table at each move of a finished deal
      parameters:
      - in: path
        name: deal
        schema:
          type: integer
        required: true
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - coach
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DealReplay'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/decline:
    post:
      operationId: decline_invitation
      description: A private game for two is then cancelled. In any other, the seat
        becomes free.
      summary: Give up the seat that is kept for you
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - lobby
      security:
      - token: []
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/events:
    get:
      operationId: list_game_events
      summary: What happened in a game
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: The last `seq` you know.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      - in: query
        name: wait
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: With nothing to send yet, wait up to this many seconds for something.
      tags:
      - events
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameEventPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/hint:
    get:
      operationId: get_hint
      description: Only in your own turn, in an unrated game in which all the others
        are bots.
      summary: What the coach would play
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - coach
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/join:
    post:
      operationId: join_game
      description: Joining again changes nothing. The game starts when its last seat
        fills.
      summary: Join a public game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakeSeatRequest'
            examples:
              WithEntropy:
                value:
                  entropy: rain on the window
                summary: With entropy
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/messages:
    get:
      operationId: list_messages
      description: For the game's players only. Messages across a block are left out.
      summary: A game's chat, oldest first
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: The last `seq` you know.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - chat
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessagePage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    post:
      operationId: send_message
      summary: Write to the table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - chat
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessageRequest'
            examples:
              AGreeting:
                value:
                  text: Good luck!
                summary: A greeting
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/messages/read:
    post:
      operationId: mark_messages_read
      summary: Mark a game's chat as read
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - chat
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReadMarkRequest'
            examples:
              UpToTheThirdMessage:
                value:
                  seq: 3
                summary: Up to the third message
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UnreadCount'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/moves:
    post:
      operationId: play_move
      description: The move's text alone may also be sent as `text/plain`. Nothing
        may follow a `draw`.
      summary: Make a move
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            examples:
              AsText:
                value:
                  text: take; meld 6s 7s 8s; discard Qd
                summary: As text
              AsActions:
                value:
                  actions:
                  - type: draw
                  expected_version: 5
                summary: As actions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/record:
    get:
      operationId: get_record
      summary: A finished game, whole, with its seed
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/rematch:
    post:
      operationId: ask_rematch
      description: |-
        The first to ask gets 201 and a new game, to which the others are invited.

        Whoever asks later gets 200 and their seat in that same game.
      summary: Offer a rematch of a finished game, or take up the one on offer
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AgreeRequest'
            examples:
              WithEntropy:
                value:
                  entropy: rain on the window
                summary: With entropy
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/resign:
    post:
      operationId: resign_game
      description: A game that has not started is left, or cancelled by its creator.
      summary: Resign
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/review:
    get:
      operationId: get_review
      description: The first request starts the work. A running game has one too,
        of its finished deals.
      summary: The coach's review of your finished deals
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - coach
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
          description: Some deals are still being reviewed. Ask again.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/join:
    post:
      operationId: join_game_by_code
      description: Joining again changes nothing. The game starts when its last seat
        fills.
      summary: Join a game by its code
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            examples:
              ACodeAsItWasReadOut:
                value:
                  code: kx7m-4qpd
                summary: A code as it was read out
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/guests:
    post:
      operationId: create_guest
      summary: Start playing as a guest
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestRequest'
            examples:
              WithAName:
                value:
                  name: Marta
                summary: With a name
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/hands/check:
    post:
      operationId: check_hand
      summary: The best layout of some cards
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandRequest'
            examples:
              AGinHand:
                value:
                  variant: gin
                  cards:
                  - 4s
                  - 5s
                  - 6s
                  - Jd
                summary: A gin hand
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Arrangement'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/invites/{code}:
    get:
      operationId: get_invite
      summary: What a joiner would agree to
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invite'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/leaderboards/{variant}:
    get:
      operationId: get_leaderboard
      summary: A variant's rated players, best first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      - in: path
        name: variant
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/lobby:
    get:
      operationId: list_lobby
      description: No token is needed. With one, games that a block keeps you out
        of are left out.
      summary: Public games with a free seat, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      - in: query
        name: variant
        schema:
          type: string
        description: Only this variant.
      tags:
      - lobby
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenGamePage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/matchmaking:
    get:
      operationId: get_matchmaking
      summary: Where you stand in the queue
      tags:
      - lobby
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Matchmaking'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    post:
      operationId: join_matchmaking
      description: |-
        You have one place in the queue, which this replaces.

        The answer is `matched` if someone was waiting. Otherwise the game reaches you later, in
        your events like any other.
      summary: Ask for any opponent
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - lobby
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchmakingRequest'
            examples:
              Gin,OrABotAfterAMinute:
                value:
                  variant: gin
                  bot: medium
                  bot_after_seconds: 60
                summary: Gin, or a bot after a minute
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Matchmaking'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: leave_matchmaking
      description: The answer is `idle`, or `matched` if it was too late and your
        game has begun.
      summary: Leave the queue
      tags:
      - lobby
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Matchmaking'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me:
    get:
      operationId: get_me
      summary: Your account
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    patch:
      operationId: update_me
      description: A player under a sanction may still choose their notices, but not
        a new name.
      summary: Change your name, time zone or choice of notices
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChangesRequest'
            examples:
              QuietNights:
                value:
                  time_zone: Europe/Lisbon
                  quiet_hours:
                    start: '22:30'
                    end: 07:00
                summary: Quiet nights
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: delete_me
      description: |-
        Resigns your games, revokes your tokens and erases you, for good.

        Your opponents keep the records of your games, with an anonymous player in your seat.
      summary: Delete your account
      tags:
      - accounts
      security:
      - token: []
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/blocks:
    get:
      operationId: list_blocks
      summary: List the players whom you block
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - moderation
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockViewPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    post:
      operationId: block_player
      description: Stops invites, joins, pairing and chat in both directions. The
        other is not told.
      summary: Block a player
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - moderation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlockRequest'
            examples:
              Block:
                value:
                  player: k3v9x0m2q7c4t8b1n6zr
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockView'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/blocks/{player_id}:
    delete:
      operationId: unblock_player
      summary: End a block
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - moderation
      security:
      - token: []
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/deliveries:
    get:
      operationId: list_deliveries
      summary: What became of your last week's notices
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - notices
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeDeliveryPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/devices:
    get:
      operationId: list_devices
      summary: Your devices that take pushes
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - notices
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushDevicePage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    post:
      operationId: add_device
      description: Send it at every start of the app. Pushes stop when the caller's
        token is revoked.
      summary: Have notices pushed to this device
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PushDeviceRequest'
            examples:
              Android:
                value:
                  channel: fcm
                  token: dQ4x:APA91bE-7k_2
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushDevice'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/devices/{device_id}:
    delete:
      operationId: remove_device
      summary: Stop pushes to a device
      parameters:
      - in: path
        name: device_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - notices
      security:
      - token: []
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/email:
    post:
      operationId: change_email
      description: The address is used once the code mailed to it reaches `POST /email/verify`.
      summary: Add or change your email address
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EmailChangeRequest'
            examples:
              AnAddress:
                value:
                  email: ines@example.org
                  password: plum orchard 9
                summary: An address
        required: true
      security:
      - token: []
      responses:
        '202':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: remove_email
      summary: Remove your email address
      tags:
      - accounts
      security:
      - token: []
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/events:
    get:
      operationId: list_my_events
      summary: The events of all your games, under one cursor
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: The last cursor that you have seen.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      - in: query
        name: wait
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: With nothing to send yet, wait up to this many seconds for something.
      tags:
      - events
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/export:
    get:
      operationId: export_me
      description: Of a running game it holds only what you can see at the table.
      summary: All that is held on you, as one file
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountExport'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/invitations:
    get:
      operationId: list_invitations
      summary: Games in which a seat is kept for you, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - lobby
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenGamePage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/notices/test:
    post:
      operationId: send_test_notice
      description: It goes to every receiver, in quiet hours too. `GET /me/deliveries`
        shows its fate.
      summary: Send yourself a test notice
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - notices
      security:
      - token: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeDeliveryPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/password:
    post:
      operationId: change_password
      summary: Change your password, and sign out your other devices
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChangeRequest'
            examples:
              AChange:
                value:
                  password: plum orchard 9
                  new_password: tin roof 44
                summary: A change
        required: true
      security:
      - token: []
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/reports:
    get:
      operationId: list_reports
      summary: List your reports, and what came of them
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - moderation
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportViewPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/sanctions:
    get:
      operationId: list_sanctions
      summary: List what moderators have done about you
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - moderation
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SanctionViewPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/sanctions/{sanction_id}/appeal:
    post:
      operationId: appeal_sanction
      summary: Appeal against a sanction, once
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      - in: path
        name: sanction_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - moderation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppealRequest'
            examples:
              Appeal:
                value:
                  text: I was quoting what was said to me.
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SanctionView'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/stream:
    get:
      operationId: stream_my_events
      description: Without a cursor it starts from now. It ends when its token is
        revoked.
      summary: The events of all your games, as Server-Sent Events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
        description: Overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: The last cursor that you have seen.
      tags:
      - events
      security:
      - token: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: Each frame has a cursor as its `id`, and a FeedEvent as its
            `data`.
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/tokens:
    get:
      operationId: list_tokens
      summary: The devices that are signed in as you
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenInfoPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/tokens/{token_id}:
    patch:
      operationId: rename_token
      summary: Name a token
      parameters:
      - in: path
        name: token_id
        schema:
          type: string
        description: A token's id, or `current`.
        required: true
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenChangesRequest'
            examples:
              AName:
                value:
                  name: Kitchen tablet
                summary: A name
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenInfo'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: revoke_token
      description: Pushes to that device stop. A guest who revokes their last token
        cannot come back.
      summary: Sign a device out
      parameters:
      - in: path
        name: token_id
        schema:
          type: string
        description: A token's id, or `current`.
        required: true
      tags:
      - accounts
      security:
      - token: []
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/transfer:
    post:
      operationId: begin_transfer
      description: It works once, for ten minutes, and for guests too. A new code
        ends the last one.
      summary: Get a code that signs in another device
      tags:
      - accounts
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TransferCode'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/vacation:
    get:
      operationId: get_vacation
      summary: Your vacation, and the days that you have left
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VacationView'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    post:
      operationId: start_vacation
      description: |-
        Stops your clock in games with turns of a day or more. You may still move.

        While you are away, `days` changes the vacation's length, counted from its start.
      summary: Go on vacation
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VacationRequest'
            examples:
              AWeek:
                value:
                  days: 7
                summary: A week
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VacationView'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: end_vacation
      description: Your clocks go on from where they stood. Days not yet begun are
        given back.
      summary: Come back from vacation
      tags:
      - accounts
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VacationView'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/webhooks:
    get:
      operationId: list_webhooks
      summary: Your webhooks
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - notices
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookInfoPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    post:
      operationId: add_webhook
      description: Posts follow Standard Webhooks. Sending the same URL again replaces
        its secret.
      summary: Have notices posted to a URL
      tags:
      - notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
            examples:
              AURL:
                value:
                  url: https://hooks.example/meldhouse
                summary: A URL
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/webhooks/{webhook_id}:
    delete:
      operationId: remove_webhook
      summary: Remove a webhook
      parameters:
      - in: path
        name: webhook_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
      tags:
      - notices
      security:
      - token: []
      responses:
        '204':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/password/forgot:
    post:
      operationId: request_password_reset
      description: The answer is the same whether or not an account has that address.
      summary: Have a code for a new password mailed
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForgottenPasswordRequest'
            examples:
              AnAddress:
                value:
                  email: ines@example.org
                summary: An address
        required: true
      security:
      - {}
      responses:
        '202':
          description: No response body
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/password/reset:
    post:
      operationId: reset_password
      description: Every device is signed out, webhooks are removed, and this device
        is signed in.
      summary: Set a new password with a mailed code
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordResetRequest'
            examples:
              AReset:
                value:
                  code: 3N8VQ0TZ5HKD7RWB2YF6XM1CJA
                  new_password: tin roof 44
                summary: A reset
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/players:
    post:
      operationId: sign_up
      description: Sent with a guest's token, it keeps that guest's id, games and
        tokens.
      summary: Open an account, or turn a guest into one
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpRequest'
            examples:
              SignUp:
                value:
                  username: ines
                  password: plum orchard 9
                summary: Sign up
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/players/{player_id}:
    get:
      operationId: get_player
      summary: A player's statistics and ratings
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        description: A player's id, or their username.
        required: true
      tags:
      - players
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/players/{player_id}/games:
    get:
      operationId: list_player_games
      description: Private games are listed only to those who played in them.
      summary: A player's games, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      - in: path
        name: player_id
        schema:
          type: string
        description: A player's id, or their username.
        required: true
      - in: query
        name: status
        schema:
          type: string
        description: '`active` or `finished`; by default both.'
      - in: query
        name: variant
        schema:
          type: string
        description: Only this variant.
      tags:
      - players
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayedGamePage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/reports:
    post:
      operationId: file_report
      description: Keeps a copy of the name and the chat as they stand. The player
        is not told.
      summary: Report a player to the moderators
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any value. A repeat with it does nothing, and succeeds as the
          first did.
      tags:
      - moderation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportRequest'
            examples:
              Name:
                value:
                  player: k3v9x0m2q7c4t8b1n6zr
                  reason: name
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportView'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tokens:
    post:
      operationId: sign_in
      summary: Sign in
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignInRequest'
            examples:
              OnAPhone:
                value:
                  username: ines
                  password: plum orchard 9
                  device: Phone
                summary: On a phone
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tokens/transfer:
    post:
      operationId: redeem_transfer
      summary: Sign in with a transfer code
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TransferRequest'
            examples:
              ACode:
                value:
                  code: 7KQ2-M9XD-41PB
                  device: Laptop
                summary: A code
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/variants:
    get:
      operationId: list_variants
      summary: The games on offer, with their seats, options and rules
      tags:
      - rules
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VariantInfoPage'
          description: ''
        4XX:
          description: Refused.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: The server failed.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
components:
  schemas:
    Account:
      type: object
      description: The caller's own account.
      properties:
        id:
          type: string
        name:
          type: string
        username:
          type: string
          nullable: true
        guest:
          type: boolean
        email:
          type: string
          nullable: true
          description: A verified address.
        pending_email:
          type: string
          nullable: true
          description: An address that awaits its code.
        time_zone:
          type: string
        quiet_hours:
          allOf:
          - $ref: '#/components/schemas/QuietHours'
          nullable: true
        notices_off:
          type: array
          items:
            type: string
        email_notices:
          type: boolean
        created_at:
          type: string
          format: date-time
        commitment:
          type: string
          description: SHA-256 of the seed of their next game.
      required:
      - id
      - name
      - username
      - guest
      - email
      - pending_email
      - time_zone
      - quiet_hours
      - notices_off
      - email_notices
      - created_at
      - commitment
    AccountChangesRequest:
      type: object
      description: A field that is left out or null stays as it is, but null ends
        quiet hours.
      properties:
        name:
          type: string
          maxLength: 30
          description: What other players see.
          nullable: true
        time_zone:
          type: string
          maxLength: 64
          description: Such as Asia/Kolkata.
          nullable: true
        quiet_hours:
          allOf:
          - $ref: '#/components/schemas/QuietHoursRequest'
          nullable: true
        notices_off:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 20
          description: Kinds of notice.
          nullable: true
        email_notices:
          type: boolean
          nullable: true
    AccountExport:
      type: object
      description: All that is held on you. `messages` are your own; `invitations`
        are ids of games.
      properties:
        format:
          type: integer
        exported_at:
          type: string
          format: date-time
        player:
          $ref: '#/components/schemas/PlayerExport'
        matchmaking:
          $ref: '#/components/schemas/Matchmaking'
        invitations:
          type: array
          items:
            type: string
        games:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGame'
        messages:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatingView'
        rating_changes:
          type: array
          items:
            $ref: '#/components/schemas/RatingChangeView'
        vacations:
          type: array
          items:
            $ref: '#/components/schemas/VacationTaken'
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/BlockView'
        sanctions:
          type: array
          items:
            $ref: '#/components/schemas/SanctionView'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/ReportView'
      required:
      - format
      - exported_at
      - player
      - matchmaking
      - invitations
      - games
      - messages
      - ratings
      - rating_changes
      - vacations
      - blocks
      - sanctions
      - reports
    ActionRequest:
      type: object
      description: One action. An entry of `you.legal` may be sent back as it is.
      properties:
        type:
          type: string
        card:
          type: string
          nullable: true
        cards:
          type: array
          items:
            type: string
          nullable: true
        melds:
          type: array
          items:
            type: array
            items:
              type: string
          nullable: true
        count:
          type: integer
          nullable: true
        onto:
          type: integer
          nullable: true
        text:
          type: string
          description: Ignored.
          nullable: true
      required:
      - type
    ActionView:
      type: object
      description: One legal action, which is accepted when sent back as it is, or
        by its text.
      properties:
        type:
          type: string
        text:
          type: string
        card:
          type: string
          nullable: true
        cards:
          type: array
          items:
            type: string
          nullable: true
        melds:
          type: array
          items:
            type: array
            items:
              type: string
          nullable: true
        count:
          type: integer
          nullable: true
        onto:
          type: integer
          nullable: true
      required:
      - type
      - text
    AgreeRequest:
      type: object
      description: Your part in the shuffle of a game that you agree to.
      properties:
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
    AppealRequest:
      type: object
      description: Why the moderators should think again.
      properties:
        text:
          type: string
          maxLength: 2000
      required:
      - text
    AppealView:
      type: object
      description: A plea against a sanction. `status` is `open`, `granted` or `denied`.
      properties:
        text:
          type: string
        status:
          type: string
        answer:
          type: string
          nullable: true
        created_at:
          type: string
          format: date-time
        decided_at:
          type: string
          format: date-time
          nullable: true
      required:
      - text
      - status
      - answer
      - created_at
      - decided_at
    Arrangement:
      type: object
      description: A hand's layout with the least deadwood; above 20 cards maybe only
        a good one.
      properties:
        melds:
          type: array
          items:
            type: array
            items:
              type: string
        deadwood:
          type: array
          items:
            type: string
        points:
          type: integer
        exact:
          type: boolean
      required:
      - melds
      - deadwood
      - points
      - exact
    BlockRequest:
      type: object
      description: Whom to block.
      properties:
        player:
          type: string
          maxLength: 64
          description: The player's id.
      required:
      - player
    BlockView:
      type: object
      description: A player whom you have blocked.
      properties:
        player:
          $ref: '#/components/schemas/PlayerRef'
        created_at:
          type: string
          format: date-time
      required:
      - player
      - created_at
    BlockViewPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BlockView'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    ChatMessage:
      type: object
      description: |-
        Something said at a table. `seq` counts the game's messages, apart from its events.

        It is `hidden`, with no `text`, if a moderator hid it or its writer deleted their account.
      properties:
        id:
          type: string
        game:
          type: string
        seq:
          type: integer
        seat:
          type: integer
        player:
          $ref: '#/components/schemas/PlayerRef'
        text:
          type: string
        hidden:
          type: boolean
        at:
          type: string
          format: date-time
      required:
      - id
      - game
      - seq
      - seat
      - player
      - text
      - hidden
      - at
    ChatMessagePage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    ClockRequest:
      type: object
      description: The time for a whole turn, by default three days, and what happens
        when it runs out.
      properties:
        turn_seconds:
          type: integer
          minimum: 5
          maximum: 1209600
          nullable: true
        on_timeout:
          type: string
          maxLength: 40
          description: '`autoplay` (default) or `forfeit`.'
          nullable: true
    Contract:
      type: object
      description: The melds that a player must lay, all at once, in this deal.
      properties:
        sets:
          type: integer
        runs:
          type: integer
        shortest_run:
          type: integer
        whole_hand:
          type: boolean
        text:
          type: string
      required:
      - sets
      - runs
      - shortest_run
      - whole_hand
      - text
    DealReplay:
      type: object
      description: One finished deal, move by move, and its row of the scoresheet.
      properties:
        deal:
          type: integer
        frames:
          type: array
          items:
            $ref: '#/components/schemas/ReplayFrame'
        score:
          $ref: '#/components/schemas/ScoreRow'
      required:
      - deal
      - frames
      - score
    EmailChangeRequest:
      type: object
      description: A new address, and the account's password.
      properties:
        email:
          type: string
          maxLength: 254
        password:
          type: string
          maxLength: 256
      required:
      - email
      - password
    EmailVerificationRequest:
      type: object
      description: The code from a mailed link.
      properties:
        code:
          type: string
          maxLength: 60
          description: In any case; spaces and dashes ignored.
      required:
      - code
    ExportedGame:
      type: object
      description: A game as you may see it, the moves that you made, and its record
        once it is finished.
      properties:
        view:
          $ref: '#/components/schemas/GameView'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RecordedMove'
        record:
          allOf:
          - $ref: '#/components/schemas/Record'
          nullable: true
      required:
      - view
      - moves
      - record
    Fairness:
      type: object
      description: 'What fixes the shuffles: the SHA-256 of the server''s secret,
        and your own entropy.'
      properties:
        commitment:
          type: string
        entropy:
          type: string
          nullable: true
      required:
      - commitment
      - entropy
    FeedEvent:
      type: object
      description: |-
        An event of one of your games, or news of it, for which `seq` is null.

        News is `message`, `chat_changed`, `invited`, `rematch` or `clock_changed`; more may come.
      properties:
        cursor:
          type: integer
        game:
          type: string
        seq:
          type: integer
          nullable: true
        type:
          type: string
        deal:
          type: integer
          nullable: true
        seat:
          type: integer
          nullable: true
        by:
          type: string
          nullable: true
        at:
          type: string
          format: date-time
        cards:
          type: array
          items:
            type: string
        count:
          type: integer
          nullable: true
        melds:
          type: array
          items:
            type: array
            items:
              type: string
        onto:
          type: integer
          nullable: true
        outcome:
          type: string
          nullable: true
        points:
          type: array
          items:
            type: integer
        totals:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        text:
          type: string
      required:
      - cursor
      - game
      - seq
      - type
      - deal
      - seat
      - by
      - at
      - cards
      - count
      - melds
      - onto
      - outcome
      - points
      - totals
      - winners
      - text
    FeedPage:
      type: object
      description: Your events in order. Send `cursor` as `after` next time; `next`
        is set if more is ready.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/FeedEvent'
        next:
          type: string
          nullable: true
        cursor:
          type: integer
      required:
      - results
      - next
      - cursor
    FieldError:
      type: object
      description: What is wrong with one field, named by its path, such as `clock.turn_seconds`.
      properties:
        field:
          type: string
        detail:
          type: string
      required:
      - field
      - detail
    ForgottenPasswordRequest:
      type: object
      description: The verified address of an account.
      properties:
        email:
          type: string
          maxLength: 254
      required:
      - email
    GameClock:
      type: object
      description: The time for a whole turn, and what happens when it runs out.
      properties:
        turn_seconds:
          type: integer
        on_timeout:
          type: string
          description: 'Today one of: autoplay, forfeit.'
      required:
      - turn_seconds
      - on_timeout
    GameEnd:
      type: object
      description: When and why a game ended.
      properties:
        at:
          type: string
          format: date-time
        reason:
          type: string
          description: 'Today one of: completed, resigned, forfeited, adjudicated,
            annulled, cancelled, declined, expired.'
      required:
      - at
      - reason
    GameEvent:
      type: object
      description: One thing that happened. Each viewer sees every `seq`, less the
        cards hidden from them.
      properties:
        seq:
          type: integer
        type:
          type: string
        deal:
          type: integer
        seat:
          type: integer
          nullable: true
        by:
          type: string
          description: 'Today one of: player, bot, timeout, staff.'
        at:
          type: string
          format: date-time
        cards:
          type: array
          items:
            type: string
        count:
          type: integer
          nullable: true
        melds:
          type: array
          items:
            type: array
            items:
              type: string
        onto:
          type: integer
          nullable: true
        outcome:
          type: string
          nullable: true
        points:
          type: array
          items:
            type: integer
        totals:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        text:
          type: string
      required:
      - seq
      - type
      - deal
      - seat
      - by
      - at
      - cards
      - count
      - melds
      - onto
      - outcome
      - points
      - totals
      - winners
      - text
    GameEventPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    GameList:
      type: object
      description: A page of your games, and the `cursor` from which to follow them
        at /me/events.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          type: string
          nullable: true
        cursor:
          type: integer
      required:
      - results
      - next
      - cursor
    GameReview:
      type: object
      description: The coach's review of your finished deals. Until it is `ready`,
        some are missing.
      properties:
        seat:
          type: integer
        ready:
          type: boolean
        deals:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDeal'
      required:
      - seat
      - ready
      - deals
    GameSeat:
      type: object
      description: 'One seat: empty without `player` and `bot`. With both, a bot plays
        for one who left.'
      properties:
        seat:
          type: integer
        team:
          type: integer
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          nullable: true
        invited:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          nullable: true
        bot:
          type: string
          nullable: true
        state:
          type: string
          description: 'Today one of: playing, dropped, eliminated, resigned, forfeited.'
        cards:
          type: integer
        total:
          type: integer
        timeouts:
          type: integer
        opened:
          type: boolean
          nullable: true
        opening_minimum:
          type: integer
          nullable: true
        red_threes:
          type: array
          items:
            type: string
      required:
      - seat
      - team
      - player
      - invited
      - bot
      - state
      - cards
      - total
      - timeouts
      - opened
      - opening_minimum
      - red_threes
    GameSummary:
      type: object
      description: A row in a list of games.
      properties:
        id:
          type: string
        variant:
          type: string
        status:
          type: string
          description: 'Today one of: waiting, active, finished, cancelled.'
        version:
          type: integer
        rated:
          type: boolean
        visibility:
          type: string
          description: 'Today one of: private, public.'
        clock:
          $ref: '#/components/schemas/GameClock'
        created_at:
          type: string
          format: date-time
        ended:
          allOf:
          - $ref: '#/components/schemas/GameEnd'
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
        your_seat:
          type: integer
          nullable: true
        turn:
          allOf:
          - $ref: '#/components/schemas/GameTurn'
          nullable: true
        winners:
          type: array
          items:
            type: integer
        last_event:
          $ref: '#/components/schemas/GameEvent'
        unread_messages:
          type: integer
      required:
      - id
      - variant
      - status
      - version
      - rated
      - visibility
      - clock
      - created_at
      - ended
      - seats
      - your_seat
      - turn
      - winners
      - last_event
      - unread_messages
    GameTurn:
      type: object
      description: Who is to play. A paused clock has no deadline; in an outage it
        has an estimate.
      properties:
        seat:
          type: integer
        phase:
          type: string
          description: 'Today one of: offer, draw, play.'
        deadline:
          type: string
          format: date-time
          nullable: true
        seconds_left:
          type: integer
        paused:
          type: string
          nullable: true
          description: 'Today one of: vacation, staff, frozen, outage.'
      required:
      - seat
      - phase
      - deadline
      - seconds_left
      - paused
    GameView:
      type: object
      description: A game as one viewer may know it. `you` is null for a spectator.
      properties:
        id:
          type: string
        variant:
          type: string
        options:
          $ref: '#/components/schemas/Options'
        status:
          type: string
          description: 'Today one of: waiting, active, finished, cancelled.'
        version:
          type: integer
        preset:
          type: boolean
        rated:
          type: boolean
        visibility:
          type: string
          description: 'Today one of: private, public.'
        clock:
          $ref: '#/components/schemas/GameClock'
        created_at:
          type: string
          format: date-time
        ended:
          allOf:
          - $ref: '#/components/schemas/GameEnd'
          nullable: true
        join_code:
          type: string
          nullable: true
        invite_url:
          type: string
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
        you:
          allOf:
          - $ref: '#/components/schemas/YouView'
          nullable: true
        turn:
          allOf:
          - $ref: '#/components/schemas/GameTurn'
          nullable: true
        table:
          $ref: '#/components/schemas/TableView'
        scoresheet:
          type: array
          items:
            $ref: '#/components/schemas/ScoreRow'
        winners:
          type: array
          items:
            type: integer
        fairness:
          $ref: '#/components/schemas/Fairness'
      required:
      - id
      - variant
      - options
      - status
      - version
      - preset
      - rated
      - visibility
      - clock
      - created_at
      - ended
      - join_code
      - invite_url
      - seats
      - you
      - turn
      - table
      - scoresheet
      - winners
      - fairness
    GuestRequest:
      type: object
      description: A new guest. Without a name, they are given one.
      properties:
        name:
          type: string
          maxLength: 30
          description: What other players see.
          nullable: true
        device:
          type: string
          maxLength: 60
          description: A name for the new token.
    HandRequest:
      type: object
      description: Cards to lay out. `wild_rank` is for the variants that have one.
      properties:
        variant:
          type: string
          maxLength: 40
        cards:
          type: array
          items:
            type: string
            maxLength: 40
        wild_rank:
          type: string
          maxLength: 40
          nullable: true
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
      required:
      - variant
      - cards
    Hint:
      type: object
      description: 'What the coach would play: its whole move as `text`, and the first
        `action` of that.'
      properties:
        version:
          type: integer
        action:
          $ref: '#/components/schemas/ActionView'
        text:
          type: string
        reason:
          type: string
      required:
      - version
      - action
      - text
      - reason
    Invite:
      type: object
      description: What a joiner would agree to.
      properties:
        id:
          type: string
        variant:
          type: string
        options:
          $ref: '#/components/schemas/Options'
        status:
          type: string
          description: 'Today one of: waiting, active, finished, cancelled.'
        clock:
          $ref: '#/components/schemas/GameClock'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
        rated:
          type: boolean
        preset:
          type: boolean
        visibility:
          type: string
          description: 'Today one of: private, public.'
        commitment:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - id
      - variant
      - options
      - status
      - clock
      - seats
      - rated
      - preset
      - visibility
      - commitment
      - created_at
    JoinRequest:
      type: object
      description: A join code, in any letter case, with or without spaces and dashes.
      properties:
        code:
          type: string
          maxLength: 300
        seat:
          type: integer
          nullable: true
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
      required:
      - code
    Leader:
      type: object
      description: A row of a leaderboard. `rank` counts from 1; provisional ratings
        follow all the others.
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/PlayerRef'
        rating:
          type: integer
        deviation:
          type: integer
        games:
          type: integer
        provisional:
          type: boolean
      required:
      - rank
      - player
      - rating
      - deviation
      - games
      - provisional
    LeaderPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    Matchmaking:
      type: object
      description: |-
        Where you stand in the queue. `game` is set once you are `matched`.

        `window` is how far from your `rating` you will go by now. When `idle`, all else is null.
      properties:
        status:
          type: string
          description: 'Today one of: idle, waiting, matched, expired, refused.'
        game:
          type: string
          nullable: true
        variant:
          type: string
          nullable: true
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          nullable: true
        seats:
          type: integer
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          nullable: true
        rated:
          type: boolean
          nullable: true
        rating:
          type: integer
          nullable: true
        window:
          type: integer
          nullable: true
        bot:
          type: string
          nullable: true
        bot_at:
          type: string
          format: date-time
          nullable: true
        created_at:
          type: string
          format: date-time
          nullable: true
        expires_at:
          type: string
          format: date-time
          nullable: true
      required:
      - status
      - game
      - variant
      - options
      - seats
      - clock
      - rated
      - rating
      - window
      - bot
      - bot_at
      - created_at
      - expires_at
    MatchmakingRequest:
      type: object
      description: The game that you want. You meet those who want the same, with
        a rating near yours.
      properties:
        variant:
          type: string
          maxLength: 40
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
        seats:
          type: integer
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/ClockRequest'
          nullable: true
        rated:
          type: boolean
          nullable: true
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
        bot:
          type: string
          maxLength: 40
          description: '`easy`, `medium` or `hard`: who plays you if nobody comes.'
          nullable: true
        bot_after_seconds:
          type: integer
          minimum: 0
          maximum: 604800
          description: By default 30.
          nullable: true
      required:
      - variant
    MeldView:
      type: object
      description: 'A meld on the table: who began it, its cards, and who laid each
        of them.'
      properties:
        id:
          type: integer
        seat:
          type: integer
        kind:
          type: string
        cards:
          type: array
          items:
            type: string
        laid_by:
          type: array
          items:
            type: integer
      required:
      - id
      - seat
      - kind
      - cards
      - laid_by
    MoveRequest:
      type: object
      description: One or more actions of one turn, as `actions` or as `text`, applied
        all or not at all.
      properties:
        actions:
          type: array
          items:
            $ref: '#/components/schemas/ActionRequest'
          nullable: true
        text:
          type: string
          description: Actions joined by `;`.
          nullable: true
        expected_version:
          type: integer
          nullable: true
    NewGameRequest:
      type: object
      description: A game to create. Bots take the last seats or `bot_seats`, and
        invitees the first free.
      properties:
        variant:
          type: string
          maxLength: 40
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
        seats:
          type: integer
          nullable: true
        bots:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 8
          nullable: true
        bot_seats:
          type: array
          items:
            type: integer
          maxItems: 8
          nullable: true
        invite:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 8
          description: Usernames or player ids.
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/ClockRequest'
          nullable: true
        visibility:
          type: string
          maxLength: 40
          description: '`private` (default) or `public`.'
          nullable: true
        rated:
          type: boolean
          nullable: true
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
        setup:
          allOf:
          - $ref: '#/components/schemas/SetupRequest'
          nullable: true
      required:
      - variant
    NewMessageRequest:
      type: object
      description: Something to say to the table.
      properties:
        text:
          type: string
          maxLength: 500
      required:
      - text
    NewWebhook:
      type: object
      description: A webhook, with the secret that verifies its signatures. It is
        never shown again.
      properties:
        id:
          type: string
        url:
          type: string
        created_at:
          type: string
          format: date-time
        secret:
          type: string
      required:
      - id
      - url
      - created_at
      - secret
    NoticeChannel:
      type: object
      description: A way to be told, and whether this server offers it.
      properties:
        name:
          type: string
        'on':
          type: boolean
        detail:
          type: string
          nullable: true
          description: Why it is off.
      required:
      - name
      - 'on'
      - detail
    NoticeChannels:
      type: object
      description: How this server can reach players, and what it tells them.
      properties:
        channels:
          type: array
          items:
            $ref: '#/components/schemas/NoticeChannel'
        vapid_public_key:
          type: string
          nullable: true
          description: Web Push's applicationServerKey.
        kinds:
          type: array
          items:
            type: string
          description: The kinds of notice that can be turned off.
      required:
      - channels
      - vapid_public_key
      - kinds
    NoticeDelivery:
      type: object
      description: One notice on its way to one receiver, and what became of it.
      properties:
        id:
          type: string
        notice:
          type: string
        kind:
          type: string
        game:
          type: string
          nullable: true
        text:
          type: string
        channel:
          type: string
        receiver:
          type: string
          nullable: true
          description: The id of the device or webhook.
        status:
          type: string
          description: 'Today one of: pending, held, delivered, replaced, cancelled,
            failed.'
        attempts:
          type: integer
        detail:
          type: string
          nullable: true
          description: Why it waits, or why it did not arrive.
        created_at:
          type: string
          format: date-time
        tried_at:
          type: string
          format: date-time
          nullable: true
        next_attempt_at:
          type: string
          format: date-time
          nullable: true
      required:
      - id
      - notice
      - kind
      - game
      - text
      - channel
      - receiver
      - status
      - attempts
      - detail
      - created_at
      - tried_at
      - next_attempt_at
    NoticeDeliveryPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/NoticeDelivery'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    OpenGame:
      type: object
      description: A game that waits for players. `rematch_of` is the id of the game
        that it follows.
      properties:
        id:
          type: string
        variant:
          type: string
        options:
          $ref: '#/components/schemas/Options'
        status:
          type: string
          description: 'Today one of: waiting, active, finished, cancelled.'
        clock:
          $ref: '#/components/schemas/GameClock'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
        rated:
          type: boolean
        preset:
          type: boolean
        visibility:
          type: string
          description: 'Today one of: private, public.'
        commitment:
          type: string
        created_at:
          type: string
          format: date-time
        host:
          $ref: '#/components/schemas/PlayerRef'
        host_rating:
          type: integer
          nullable: true
        free_seats:
          type: integer
        rematch_of:
          type: string
          nullable: true
        expires_at:
          type: string
          format: date-time
      required:
      - id
      - variant
      - options
      - status
      - clock
      - seats
      - rated
      - preset
      - visibility
      - commitment
      - created_at
      - host
      - host_rating
      - free_seats
      - rematch_of
      - expires_at
    OpenGamePage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/OpenGame'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    OptionInfo:
      type: object
      description: One option of a variant, with its default as JSON text.
      properties:
        name:
          type: string
        type:
          type: string
        nullable:
          type: boolean
        default:
          type: string
        minimum:
          type: integer
          nullable: true
        maximum:
          type: integer
          nullable: true
        choices:
          type: array
          items:
            type: string
        description:
          type: string
      required:
      - name
      - type
      - nullable
      - default
      - minimum
      - maximum
      - choices
      - description
    Options:
      type: object
      description: A game's options. Only those of its own variant are present.
      properties:
        target:
          type: integer
          nullable: true
          description: The game ends after the deal in which a total reaches this.
        deals:
          type: integer
          nullable: true
          description: The game ends after this many deals.
        reshuffles:
          type: integer
          description: How often in a deal the pile may be shuffled into a new stock.
        scoring:
          type: string
          description: 'winner: who goes out scores the other hands. penalty: each
            adds their own hand, and the lowest total wins.'
        one_meld_per_turn:
          type: boolean
          description: A player lays at most one meld in a turn.
        lay_off_needs_meld:
          type: boolean
          description: A player lays off only after a meld of their own.
        ace_high:
          type: boolean
          description: An ace may also follow the king, and counts 15 in the hand.
        decks:
          type: integer
          description: The number of 52-card decks in the pack.
        jokers:
          type: integer
          description: The number of printed jokers in the pack.
        knock_limit:
          type: integer
          description: The most deadwood that a knocker may keep.
        gin_bonus:
          type: integer
          description: Added for a knock with no deadwood.
        undercut_bonus:
          type: integer
          description: Added for a defender with no more deadwood than the knocker.
        big_gin_bonus:
          type: integer
          description: Added for melding all eleven cards.
        oklahoma:
          type: boolean
          description: The first upcard sets the knock limit, and a spade doubles
            the deal.
        game_bonus:
          type: integer
          description: Added at the end for a sole winner, and doubled for a shutout.
        box_bonus:
          type: integer
          description: Added at the end for each deal won.
        free_top_card:
          type: boolean
          description: The pile's top card may be taken without using it at once.
        pool:
          type: integer
          nullable: true
          description: A total that puts a player out of the game; the last one left
            wins. With a pool, deals is null.
        wrong_declaration:
          type: string
          description: 'refuse: a wrong declaration is not accepted. penalty: its
            player leaves the deal for 80.'
        last_deal:
          type: string
          description: 'whole_hand: the three runs of deal 7 use every card at once.
            no_discards: nobody discards in deal 7.'
        contract_wins:
          type: boolean
          description: Laying the contract ends the deal at once.
    OptionsRequest:
      type: object
      description: A game's options. Only those of its own variant are present.
      properties:
        target:
          type: integer
          nullable: true
          description: The game ends after the deal in which a total reaches this.
        deals:
          type: integer
          nullable: true
          description: The game ends after this many deals.
        reshuffles:
          type: integer
          description: How often in a deal the pile may be shuffled into a new stock.
        scoring:
          type: string
          description: 'winner: who goes out scores the other hands. penalty: each
            adds their own hand, and the lowest total wins.'
        one_meld_per_turn:
          type: boolean
          description: A player lays at most one meld in a turn.
        lay_off_needs_meld:
          type: boolean
          description: A player lays off only after a meld of their own.
        ace_high:
          type: boolean
          description: An ace may also follow the king, and counts 15 in the hand.
        decks:
          type: integer
          description: The number of 52-card decks in the pack.
        jokers:
          type: integer
          description: The number of printed jokers in the pack.
        knock_limit:
          type: integer
          description: The most deadwood that a knocker may keep.
        gin_bonus:
          type: integer
          description: Added for a knock with no deadwood.
        undercut_bonus:
          type: integer
          description: Added for a defender with no more deadwood than the knocker.
        big_gin_bonus:
          type: integer
          description: Added for melding all eleven cards.
        oklahoma:
          type: boolean
          description: The first upcard sets the knock limit, and a spade doubles
            the deal.
        game_bonus:
          type: integer
          description: Added at the end for a sole winner, and doubled for a shutout.
        box_bonus:
          type: integer
          description: Added at the end for each deal won.
        free_top_card:
          type: boolean
          description: The pile's top card may be taken without using it at once.
        pool:
          type: integer
          nullable: true
          description: A total that puts a player out of the game; the last one left
            wins. With a pool, deals is null.
        wrong_declaration:
          type: string
          description: 'refuse: a wrong declaration is not accepted. penalty: its
            player leaves the deal for 80.'
        last_deal:
          type: string
          description: 'whole_hand: the three runs of deal 7 use every card at once.
            no_discards: nobody discards in deal 7.'
        contract_wins:
          type: boolean
          description: Laying the contract ends the deal at once.
    PasswordChangeRequest:
      type: object
      description: The present password, and the next.
      properties:
        password:
          type: string
          maxLength: 256
        new_password:
          type: string
          maxLength: 256
          description: At least 8 characters.
      required:
      - password
      - new_password
    PasswordResetRequest:
      type: object
      description: The code from a mailed link, and a new password.
      properties:
        code:
          type: string
          maxLength: 60
          description: In any case; spaces and dashes ignored.
        new_password:
          type: string
          maxLength: 256
          description: At least 8 characters.
        device:
          type: string
          maxLength: 60
          description: A name for the new token.
      required:
      - code
      - new_password
    PlayedGame:
      type: object
      description: A game in a player's history, with that player's seat and what
        it did to their rating.
      properties:
        id:
          type: string
        variant:
          type: string
        status:
          type: string
          description: 'Today one of: waiting, active, finished, cancelled.'
        version:
          type: integer
        rated:
          type: boolean
        visibility:
          type: string
          description: 'Today one of: private, public.'
        clock:
          $ref: '#/components/schemas/GameClock'
        created_at:
          type: string
          format: date-time
        ended:
          allOf:
          - $ref: '#/components/schemas/GameEnd'
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
        your_seat:
          type: integer
          nullable: true
        turn:
          allOf:
          - $ref: '#/components/schemas/GameTurn'
          nullable: true
        winners:
          type: array
          items:
            type: integer
        last_event:
          $ref: '#/components/schemas/GameEvent'
        unread_messages:
          type: integer
        player_seat:
          type: integer
        rating_change:
          type: integer
          nullable: true
      required:
      - id
      - variant
      - status
      - version
      - rated
      - visibility
      - clock
      - created_at
      - ended
      - seats
      - your_seat
      - turn
      - winners
      - last_event
      - unread_messages
      - player_seat
      - rating_change
    PlayedGamePage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayedGame'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    PlayerExport:
      type: object
      description: A player's account, where it is signed in, and how they have been
        told of things.
      properties:
        account:
          $ref: '#/components/schemas/Account'
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/TokenInfo'
        devices:
          type: array
          items:
            $ref: '#/components/schemas/PushDevice'
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/WebhookInfo'
        deliveries:
          type: array
          items:
            $ref: '#/components/schemas/NoticeDelivery'
      required:
      - account
      - tokens
      - devices
      - webhooks
      - deliveries
    PlayerRef:
      type: object
      description: A player as anyone may see them.
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    ProblemDocument:
      type: object
      description: |-
        Why a request was refused.

        `code` is stable. `action` is the index of the action at fault in a move, `readings` are the
        ways in which an ambiguous meld could be meant, and `reason` and `until` describe a sanction.
      properties:
        status:
          type: integer
        title:
          type: string
        code:
          type: string
        detail:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          nullable: true
        action:
          type: integer
          nullable: true
        readings:
          type: array
          items:
            type: array
            items:
              type: string
          nullable: true
        reason:
          type: string
          nullable: true
        until:
          type: string
          format: date-time
          nullable: true
      required:
      - status
      - title
      - code
      - detail
    Profile:
      type: object
      description: A player. A guest has no `username`.
      properties:
        id:
          type: string
        name:
          type: string
        username:
          type: string
          nullable: true
        created_at:
          type: string
          format: date-time
        on_vacation:
          type: boolean
        games:
          type: integer
        wins:
          type: integer
        statistics:
          type: array
          items:
            $ref: '#/components/schemas/VariantStatistics'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatingView'
      required:
      - id
      - name
      - username
      - created_at
      - on_vacation
      - games
      - wins
      - statistics
      - ratings
    PushDevice:
      type: object
      description: An app or a browser that takes pushes.
      properties:
        id:
          type: string
        channel:
          type: string
        name:
          type: string
        address:
          type: string
          description: The provider's token, or the endpoint's URL.
        sandbox:
          type: boolean
        created_at:
          type: string
          format: date-time
      required:
      - id
      - channel
      - name
      - address
      - sandbox
      - created_at
    PushDevicePage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PushDevice'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    PushDeviceRequest:
      type: object
      description: FCM and APNs need `token`. Web Push needs the fields of `PushSubscription.toJSON()`.
      properties:
        channel:
          type: string
          maxLength: 20
          description: fcm, apns or web_push.
        name:
          type: string
          maxLength: 60
        token:
          type: string
          maxLength: 2048
          description: For APNs, in hex.
        sandbox:
          type: boolean
          description: An APNs token of a development build.
        endpoint:
          type: string
          maxLength: 2048
        keys:
          allOf:
          - $ref: '#/components/schemas/SubscriptionKeysRequest'
          nullable: true
        expirationTime:
          type: number
          format: double
          description: Ignored.
          nullable: true
      required:
      - channel
    QuietHours:
      type: object
      description: When notices wait, as HH:MM in the player's time zone. They may
        span midnight.
      properties:
        start:
          type: string
        end:
          type: string
      required:
      - start
      - end
    QuietHoursRequest:
      type: object
      description: When notices should wait, in the player's time zone. They may span
        midnight.
      properties:
        start:
          type: string
          maxLength: 12
          description: HH:MM, on the 24-hour clock.
        end:
          type: string
          maxLength: 12
          description: HH:MM, on the 24-hour clock.
      required:
      - start
      - end
    RatingChangeView:
      type: object
      description: What one game did to a rating.
      properties:
        game:
          type: string
        variant:
          type: string
        before:
          type: integer
        after:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - game
      - variant
      - before
      - after
      - at
    RatingView:
      type: object
      description: |-
        A rating in one variant, which starts at 1500. It is `provisional` for its first 10 games.

        `deviation` says how far off it may be, and shrinks with every game.
      properties:
        variant:
          type: string
        rating:
          type: integer
        deviation:
          type: integer
        games:
          type: integer
        provisional:
          type: boolean
      required:
      - variant
      - rating
      - deviation
      - games
      - provisional
    ReadMarkRequest:
      type: object
      description: How far you have read.
      properties:
        seq:
          type: integer
          minimum: 0
          description: By default, the newest message.
          nullable: true
    Record:
      type: object
      description: A finished game with its seed, so that anyone can check it.
      properties:
        format:
          type: integer
        id:
          type: string
        variant:
          type: string
        seats:
          type: integer
        options:
          $ref: '#/components/schemas/Options'
        decks:
          type: integer
        jokers:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordedPlayer'
        commitment:
          type: string
        seed:
          type: string
        entropy:
          type: array
          items:
            type: string
        setup:
          allOf:
          - $ref: '#/components/schemas/Setup'
          nullable: true
        deals:
          type: array
          items:
            $ref: '#/components/schemas/RecordedDeal'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RecordedMove'
        scoresheet:
          type: array
          items:
            $ref: '#/components/schemas/ScoreRow'
        totals:
          type: array
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
        ended:
          $ref: '#/components/schemas/RecordedEnd'
      required:
      - format
      - id
      - variant
      - seats
      - options
      - decks
      - jokers
      - players
      - commitment
      - seed
      - entropy
      - setup
      - deals
      - moves
      - scoresheet
      - totals
      - winners
      - ended
    RecordedDeal:
      type: object
      description: 'How a deal began: who started, the hands as dealt, the first pile
        and the cut card.'
      properties:
        deal:
          type: integer
        first:
          type: integer
        hands:
          type: array
          items:
            type: array
            items:
              type: string
        upcards:
          type: array
          items:
            type: string
        cut:
          type: string
          nullable: true
      required:
      - deal
      - first
      - hands
      - upcards
      - cut
    RecordedEnd:
      type: object
      description: 'Why and when the game ended: `completed`, or the reason that cut
        it short.'
      properties:
        reason:
          type: string
        at:
          type: string
      required:
      - reason
      - at
    RecordedMove:
      type: object
      description: One move in canonical text, or `resign` or `forfeit` for a seat
        that left.
      properties:
        seat:
          type: integer
        text:
          type: string
        by:
          type: string
        at:
          type: string
      required:
      - seat
      - text
      - by
      - at
    RecordedPlayer:
      type: object
      description: Who sat in a seat, with the level if it was a bot.
      properties:
        seat:
          type: integer
        name:
          type: string
        bot:
          type: string
          nullable: true
      required:
      - seat
      - name
      - bot
    ReplayFrame:
      type: object
      description: The table after one move. The first frame is the deal itself, with
        no `seat` or `move`.
      properties:
        seq:
          type: integer
        seat:
          type: integer
          nullable: true
        move:
          type: string
          nullable: true
        events:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
        turn:
          allOf:
          - $ref: '#/components/schemas/TurnView'
          nullable: true
          description: Null in the last frame.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        hands:
          type: array
          items:
            type: array
            items:
              type: string
            nullable: true
          description: By seat. Until the game is over, all but your own are null.
        table:
          $ref: '#/components/schemas/TableView'
      required:
      - seq
      - seat
      - move
      - events
      - turn
      - seats
      - hands
      - table
    ReportRequest:
      type: object
      description: A complaint about a player.
      properties:
        player:
          type: string
          maxLength: 64
          description: The player's id.
        reason:
          type: string
          maxLength: 20
          description: 'One of: abuse, cheating, stalling, name, spam, other.'
        game:
          type: string
          maxLength: 64
          description: The id of a game of theirs.
          nullable: true
        message:
          type: string
          maxLength: 64
          description: The id of their message.
          nullable: true
        text:
          type: string
          maxLength: 2000
          description: What happened.
          nullable: true
      required:
      - player
      - reason
    ReportView:
      type: object
      description: |-
        A report that you filed.

        `status` is `open`, `upheld`, `dismissed`, or `closed` if the player deleted their account.
      properties:
        id:
          type: string
        player:
          $ref: '#/components/schemas/PlayerRef'
        reason:
          type: string
        game:
          type: string
          nullable: true
        message:
          type: string
          nullable: true
        text:
          type: string
        status:
          type: string
        created_at:
          type: string
          format: date-time
        settled_at:
          type: string
          format: date-time
          nullable: true
      required:
      - id
      - player
      - reason
      - game
      - message
      - text
      - status
      - created_at
      - settled_at
    ReportViewPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ReportView'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    ReviewedDeal:
      type: object
      description: Luck against skill in one deal, in points. More `luck` is better
        in every variant.
      properties:
        deal:
          type: integer
        luck:
          type: number
          format: double
          nullable: true
          description: What your cards were worth, less what could be expected. Null
            until the game is over, if another hand left this deal unseen.
        cost:
          type: number
          format: double
          description: The sum of the decisions' costs.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDecision'
      required:
      - deal
      - luck
      - cost
      - decisions
    ReviewedDecision:
      type: object
      description: One of your decisions, beside the coach's. Both are in move notation.
      properties:
        seq:
          type: integer
          description: The replay's frame that shows the table after it.
        played:
          type: string
        best:
          type: string
          description: The same as `played` where the coach agrees.
        cost:
          type: number
          format: double
          description: The points that it is estimated to have lost.
        grade:
          type: string
          description: 'Today one of: best, good, inaccuracy, mistake.'
        reason:
          type: string
          description: A sentence in favour of `best`.
      required:
      - seq
      - played
      - best
      - cost
      - grade
      - reason
    SanctionView:
      type: object
      description: |-
        Something that a moderator did about you.

        `kind` is `warning`, `mute`, `suspension`, `ban`, `rename` or `hidden_message`. `subject` is the
        name or the message that was removed. It is `active` until it ends or is lifted.
      properties:
        id:
          type: string
        kind:
          type: string
        reason:
          type: string
        subject:
          type: string
          nullable: true
        active:
          type: boolean
        created_at:
          type: string
          format: date-time
        until:
          type: string
          format: date-time
          nullable: true
        lifted_at:
          type: string
          format: date-time
          nullable: true
        can_appeal:
          type: boolean
        appeal:
          allOf:
          - $ref: '#/components/schemas/AppealView'
          nullable: true
      required:
      - id
      - kind
      - reason
      - subject
      - active
      - created_at
      - until
      - lifted_at
      - can_appeal
      - appeal
    SanctionViewPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SanctionView'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    ScoreItem:
      type: object
      description: One reason for a seat's points in a deal.
      properties:
        seat:
          type: integer
        code:
          type: string
        text:
          type: string
        points:
          type: integer
      required:
      - seat
      - code
      - text
      - points
    ScoreRow:
      type: object
      description: One deal of the scoresheet, with the hands and table melds as they
        ended.
      properties:
        deal:
          type: integer
        outcome:
          type: string
        winner:
          type: integer
          nullable: true
        points:
          type: array
          items:
            type: integer
        totals:
          type: array
          items:
            type: integer
        hands:
          type: array
          items:
            type: array
            items:
              type: string
        melds:
          type: array
          items:
            $ref: '#/components/schemas/MeldView'
        layouts:
          type: array
          items:
            $ref: '#/components/schemas/ShownHand'
        items:
          type: array
          items:
            $ref: '#/components/schemas/ScoreItem'
      required:
      - deal
      - outcome
      - winner
      - points
      - totals
      - hands
      - melds
      - layouts
      - items
    SeatBotsRequest:
      type: object
      description: The bots that take the empty seats.
      properties:
        level:
          type: string
          maxLength: 40
          description: '`easy`, `medium` (default) or `hard`.'
          nullable: true
    SeatView:
      type: object
      description: What everyone knows of one seat.
      properties:
        seat:
          type: integer
        team:
          type: integer
        state:
          type: string
        cards:
          type: integer
        total:
          type: integer
        opened:
          type: boolean
          nullable: true
        opening_minimum:
          type: integer
          nullable: true
        red_threes:
          type: array
          items:
            type: string
      required:
      - seat
      - team
      - state
      - cards
      - total
      - opened
      - opening_minimum
      - red_threes
    Setup:
      type: object
      description: The first deal as its creator stacked it. Cards that it does not
        name are shuffled.
      properties:
        hands:
          type: array
          items:
            type: array
            items:
              type: string
            nullable: true
        discard:
          type: array
          items:
            type: string
          nullable: true
        stock:
          type: array
          items:
            type: string
        stock_only:
          type: boolean
        wild:
          type: string
          nullable: true
        deal:
          type: integer
        first:
          type: integer
        totals:
          type: array
          items:
            type: integer
      required:
      - hands
      - discard
      - stock
      - stock_only
      - wild
      - deal
      - first
      - totals
    SetupRequest:
      type: object
      description: A stacked first deal. A null hand is random; `stock` is next drawn
        first.
      properties:
        hands:
          type: array
          items:
            type: array
            items:
              type: string
              maxLength: 40
            nullable: true
          nullable: true
        discard:
          type: array
          items:
            type: string
            maxLength: 40
          nullable: true
        stock:
          type: array
          items:
            type: string
            maxLength: 40
          nullable: true
        stock_only:
          type: boolean
          nullable: true
        wild:
          type: string
          maxLength: 40
          nullable: true
        deal:
          type: integer
          nullable: true
        first:
          type: integer
          nullable: true
        totals:
          type: array
          items:
            type: integer
          nullable: true
    ShownHand:
      type: object
      description: How a hand was laid out at a showdown, and what its deadwood counts.
      properties:
        seat:
          type: integer
        melds:
          type: array
          items:
            type: array
            items:
              type: string
        laid_off:
          type: array
          items:
            type: string
        deadwood:
          type: array
          items:
            type: string
        points:
          type: integer
      required:
      - seat
      - melds
      - laid_off
      - deadwood
      - points
    SignInRequest:
      type: object
      description: A username and its password.
      properties:
        username:
          type: string
          maxLength: 60
          description: 2 to 30 of a-z 0-9 . _ -, in any case.
        password:
          type: string
          maxLength: 256
        device:
          type: string
          maxLength: 60
          description: A name for the new token.
      required:
      - username
      - password
    SignUpRequest:
      type: object
      description: A new account. Its name is by default the guest's own, or else
        the username.
      properties:
        username:
          type: string
          maxLength: 60
          description: 2 to 30 of a-z 0-9 . _ -, in any case.
        password:
          type: string
          maxLength: 256
          description: At least 8 characters.
        name:
          type: string
          maxLength: 30
          description: What other players see.
          nullable: true
        email:
          type: string
          maxLength: 254
          nullable: true
        device:
          type: string
          maxLength: 60
          description: A name for the new token.
      required:
      - username
      - password
    SignedIn:
      type: object
      description: A player, and a new token of theirs. The token is never shown again.
      properties:
        player:
          $ref: '#/components/schemas/PlayerRef'
        token:
          type: string
      required:
      - player
      - token
    SubscriptionKeysRequest:
      type: object
      description: The keys of a browser's push subscription.
      properties:
        p256dh:
          type: string
          maxLength: 100
          description: In base64url.
        auth:
          type: string
          maxLength: 100
          description: In base64url.
      required:
      - p256dh
      - auth
    TableView:
      type: object
      description: The face-up cards of the running deal, and its terms.
      properties:
        deal:
          type: integer
        stock:
          type: integer
        discard:
          type: array
          items:
            type: string
        wild_rank:
          type: string
          nullable: true
        cut:
          type: string
          nullable: true
        knock_limit:
          type: integer
          nullable: true
        contract:
          allOf:
          - $ref: '#/components/schemas/Contract'
          nullable: true
        frozen:
          type: boolean
          nullable: true
        melds:
          type: array
          items:
            $ref: '#/components/schemas/MeldView'
      required:
      - deal
      - stock
      - discard
      - wild_rank
      - cut
      - knock_limit
      - contract
      - frozen
      - melds
    TakeSeatRequest:
      type: object
      description: A seat to take, by default the first that is free.
      properties:
        seat:
          type: integer
          nullable: true
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
    TokenChangesRequest:
      type: object
      description: A new name for a token.
      properties:
        name:
          type: string
          maxLength: 60
      required:
      - name
    TokenInfo:
      type: object
      description: A device that is signed in. The token itself is shown only when
        it is issued.
      properties:
        id:
          type: string
        name:
          type: string
        current:
          type: boolean
          description: This request was made with it.
        created_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
          description: To within a day.
      required:
      - id
      - name
      - current
      - created_at
      - last_used_at
    TokenInfoPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TokenInfo'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    TransferCode:
      type: object
      description: A code that signs in one other device.
      properties:
        code:
          type: string
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
    TransferRequest:
      type: object
      description: The code that a signed-in device shows.
      properties:
        code:
          type: string
          maxLength: 60
          description: In any case; spaces and dashes ignored.
        device:
          type: string
          maxLength: 60
          description: A name for the new token.
      required:
      - code
    TurnView:
      type: object
      description: Who is to play, and in which phase.
      properties:
        seat:
          type: integer
        phase:
          type: string
      required:
      - seat
      - phase
    UnreadCount:
      type: object
      description: How many of a game's messages you have yet to read.
      properties:
        unread:
          type: integer
      required:
      - unread
    VacationRequest:
      type: object
      description: How long to stay away.
      properties:
        days:
          type: integer
          minimum: 1
          maximum: 366
          description: By default, all that you have left.
          nullable: true
    VacationTaken:
      type: object
      description: One vacation, and the days that it costs.
      properties:
        started_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
        days:
          type: integer
      required:
      - started_at
      - ends_at
      - days
    VacationView:
      type: object
      description: Whether you are away. `days_left` leaves out the whole of a vacation
        that is running.
      properties:
        active:
          type: boolean
        started_at:
          type: string
          format: date-time
          nullable: true
        ends_at:
          type: string
          format: date-time
          nullable: true
        days_left:
          type: integer
        days_per_year:
          type: integer
      required:
      - active
      - started_at
      - ends_at
      - days_left
      - days_per_year
    VariantInfo:
      type: object
      description: 'A variant: its seats, options and defaults, its usual length,
        and its rules in short.'
      properties:
        key:
          type: string
        name:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        default_seats:
          type: integer
        seat_counts:
          type: array
          items:
            type: integer
        partners:
          type: boolean
        lowest_wins:
          type: boolean
        typical_turns:
          type: integer
        typical_deals:
          type: integer
        rules:
          type: string
        defaults:
          $ref: '#/components/schemas/Options'
        options:
          type: array
          items:
            $ref: '#/components/schemas/OptionInfo'
      required:
      - key
      - name
      - min_seats
      - max_seats
      - default_seats
      - seat_counts
      - partners
      - lowest_wins
      - typical_turns
      - typical_deals
      - rules
      - defaults
      - options
    VariantInfoPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/VariantInfo'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    VariantStatistics:
      type: object
      description: A player's finished games of one variant, private ones and those
        with bots included.
      properties:
        variant:
          type: string
        games:
          type: integer
        wins:
          type: integer
        resigned:
          type: integer
        forfeited:
          type: integer
      required:
      - variant
      - games
      - wins
      - resigned
      - forfeited
    WebhookInfo:
      type: object
      description: A URL that takes notices.
      properties:
        id:
          type: string
        url:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - id
      - url
      - created_at
    WebhookInfoPage:
      type: object
      description: One page of a list. `next` is the URL of the next one, if any.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/WebhookInfo'
        next:
          type: string
          nullable: true
      required:
      - results
      - next
    WebhookRequest:
      type: object
      description: Where to post notices.
      properties:
        url:
          type: string
          maxLength: 2048
          description: A public https or http URL.
      required:
      - url
    YouView:
      type: object
      description: The viewer's own hand, its best layout, and what the viewer may
        do now.
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            type: string
        drawn:
          type: array
          items:
            type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
        legal:
          type: array
          items:
            $ref: '#/components/schemas/ActionView'
      required:
      - seat
      - hand
      - drawn
      - arrangement
      - legal
  securitySchemes:
    token:
      type: http
      scheme: bearer
