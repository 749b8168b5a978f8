openapi: 3.0.3
info:
  title: Meldhouse
  version: 1.1.0
  description: |-
    The open server for correspondence rummy. Get a token from `POST /api/v1/guests`, and send it as `Authorization: Bearer TOKEN`. Every error is an RFC 9457 problem document with a stable `code`. `Accept-Language`, or else your `language` in `/me`, picks the language of every sentence, and `Content-Language` names it.

    <details><summary>Common error codes</summary>

    | Status | Code | Meaning |
    |---|---|---|
    | 400 | `invalid_request` | The body, a parameter or a header is wrong, and `errors` names each field at fault. A body that arrives too slowly gets it with 408. |
    | 401 | `unauthenticated` | The token is missing, unknown or revoked. A closed server wants one on almost every route. |
    | 403 | `forbidden` | You may not do this. `detail` says why. |
    | 403 | `muted` | A moderator has muted you. `reason` and `until` say why, and for how long. |
    | 403 | `suspended` | You are suspended, and may only read. It comes with `reason` and `until`. |
    | 403 | `banned` | You are banned. It comes with `reason` and `until`. A closed server answers it on almost every route outside `/me`. |
    | 404 | `not_found` | There is no such thing, or none that you may know of. |
    | 413 | `too_large` | The body is too large. Headers that are too large get it with 431. |
    | 422 | `idempotency_mismatch` | This `Idempotency-Key` was first sent with another body. |
    | 429 | `rate_limited` | Too many requests. Wait for the seconds in `Retry-After`. |
    | 500 | `server_error` | A fault of the server. Try again, with the same `Idempotency-Key`. |
    | 503 | `unavailable` | The server is busy or has lost its database. Try again after `Retry-After`. |

    </details>
  license:
    name: MIT
paths:
  /api/v1/guests:
    post:
      operationId: create_guest
      description: A guest has only a name and this token. A closed server takes no
        new guests.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: g6dd55ejp984hq6mx9an
                      name: Marta
                      bot: false
                    token: mh_Gho2E...
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `sign_up_closed` | This server makes no new accounts. |
            | 403 | `invitation_required` | This server is closed: a new account needs an invitation. |
          x-codes:
            invalid_request: 400
            sign_up_closed: 403
            invitation_required: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games:
    post:
      operationId: create_game
      description: |-
        You have seat 0. It starts when every seat is taken, so at once against bots.

        Others join with its `join_code`, by invitation, or from the lobby if it is public.
      summary: Create a game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
            examples:
              AStackedDeal,ForTheExampleMoves:
                value:
                  variant: rummy
                  bots:
                  - easy
                  setup:
                    hands:
                    - - 6s
                      - 7s
                      - Qd
                      - 2c
                    - null
                    discard:
                    - 8s
                summary: A stacked deal, for the example moves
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
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: 9t2d0c78vb4jmbzspk73
                    variant: rummy
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 100
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: active
                    version: 5
                    preset: true
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:10Z'
                    ended: null
                    join_code: JWH9RDGP
                    invite_url: https://cards.example/join/JWH9RDGP
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: hx3d4gqef2kb54pmxgwg
                        name: Marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 4
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited: null
                      bot: easy
                      state: playing
                      cards: 10
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 0
                      hand:
                      - 2c
                      - 6s
                      - 7s
                      - Qd
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood:
                        - 2c
                        - 6s
                        - 7s
                        - Qd
                        points: 25
                        exact: true
                      legal:
                      - type: draw
                        text: draw
                      - type: take
                        text: take
                      - type: take
                        text: take meld 6s 7s 8s
                        melds:
                        - - 6s
                          - 7s
                          - 8s
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn:
                      seat: 0
                      phase: draw
                      deadline: '2027-01-03T02:58:10Z'
                      seconds_left: 259200
                      paused: null
                    table:
                      deal: 1
                      stock: 37
                      discard:
                      - 8s
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: e8123092760957ab2bf36f6a5d5497ea3f72d64a1b5e1e2ca892b6a1295f46f2
                      entropy: ''
                    traits:
                      summary: Draw or take a card, lay sets and runs on the table
                        or add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: meld
                        label: Meld
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 400 | `bad_notation` | A card or a move is not written as the rules write it. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
          x-codes:
            invalid_request: 400
            bad_notation: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_many_games: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_games
      description: |-
        A game that is over counts as new from its end, and any other from its creation.

        A match's `unread_messages` are counted on the first of its rows alone.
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
        name: group
        schema:
          type: string
        description: '`match`: a match is one row, and `status` is that of the match.
          The row is the board that most urgently waits for you, else a running one,
          else the first.'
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: 9t2d0c78vb4jmbzspk73
                      variant: rummy
                      match: null
                      club: null
                      tournament: null
                      challenge: null
                      options:
                        target: 100
                        deals: null
                        reshuffles: 2
                        scoring: winner
                        one_meld_per_turn: false
                        lay_off_needs_meld: false
                        ace_high: false
                        decks: 1
                        jokers: 0
                        swap_wilds: false
                      status: active
                      version: 5
                      deal: 1
                      rated: false
                      unrated: null
                      visibility: private
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      created_at: '2026-12-31T02:58:10Z'
                      ended: null
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: hx3d4gqef2kb54pmxgwg
                          name: Marta
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 4
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: false
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player: null
                        invited: null
                        bot: easy
                        state: playing
                        cards: 10
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: false
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      your_seat: 0
                      turn:
                        seat: 0
                        phase: draw
                        deadline: '2027-01-03T02:58:10Z'
                        seconds_left: 259200
                        paused: null
                      winners: []
                      ranking: []
                      aborted: false
                      damaged: false
                      last_event:
                        seq: 5
                        type: turned
                        deal: 1
                        seat: null
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards:
                        - 8s
                        count: null
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: The discard pile starts with 8s.
                        phrase:
                          key: event.turned
                          args:
                            cards: 8s
                      unread_messages: 0
                      seen: 0
                    next: null
                    cursor: 5
                    matches: []
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: The `ETag` of the view that you hold. If it is current, you get
          304.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
      tags:
      - games
      security:
      - token: []
      - {}
      responses:
        '200':
          headers:
            Seconds-Left:
              schema:
                type: integer
              description: The turn's `seconds_left` as it is now, also in a 304.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: 9t2d0c78vb4jmbzspk73
                    variant: rummy
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 100
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: active
                    version: 5
                    preset: true
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:10Z'
                    ended: null
                    join_code: JWH9RDGP
                    invite_url: https://cards.example/join/JWH9RDGP
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: hx3d4gqef2kb54pmxgwg
                        name: Marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 4
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited: null
                      bot: easy
                      state: playing
                      cards: 10
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 0
                      hand:
                      - 2c
                      - 6s
                      - 7s
                      - Qd
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood:
                        - 2c
                        - 6s
                        - 7s
                        - Qd
                        points: 25
                        exact: true
                      legal:
                      - type: draw
                        text: draw
                      - type: take
                        text: take
                      - type: take
                        text: take meld 6s 7s 8s
                        melds:
                        - - 6s
                          - 7s
                          - 8s
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn:
                      seat: 0
                      phase: draw
                      deadline: '2027-01-03T02:58:10Z'
                      seconds_left: 259200
                      paused: null
                    table:
                      deal: 1
                      stock: 37
                      discard:
                      - 8s
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: e8123092760957ab2bf36f6a5d5497ea3f72d64a1b5e1e2ca892b6a1295f46f2
                      entropy: ''
                    traits:
                      summary: Draw or take a card, lay sets and runs on the table
                        or add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: meld
                        label: Meld
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
        '304':
          headers:
            Seconds-Left:
              schema:
                type: integer
              description: The turn's `seconds_left` as it is now, also in a 304.
          description: Nothing has changed.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    version: 5
                    action:
                      type: take
                      text: take
                    text: take
                    reason: 8s brings you nearer to going out than a draw is likely
                      to.
                    phrase:
                      key: coach.take_nearer_out
                      args:
                        card: 8s
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `forbidden`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `hints_not_allowed` | Hints are only for unrated games in which you play against bots. |
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
            | 409 | `not_your_turn` | Another seat is to play. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            hints_not_allowed: 403
            not_found: 404
            game_not_active: 409
            not_your_turn: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/moves:
    post:
      operationId: play_move
      description: |-
        The move's text alone may also be sent as `text/plain`. Nothing may follow a `draw`.

        `orders` are set if the move is accepted. If they are refused, so is the move.

        Where buying is on, send `buy` out of turn to ask for the pile's top card, and `pass` to
        withdraw. Neither is an event or changes `version`.
      summary: Make a move
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
                  text: take; meld 6s 7s 8s
                summary: As text
              AsActions:
                value:
                  actions:
                  - type: discard
                    card: Qd
                summary: As actions
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: 9t2d0c78vb4jmbzspk73
                    variant: rummy
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 100
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: active
                    version: 7
                    preset: true
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:10Z'
                    ended: null
                    join_code: JWH9RDGP
                    invite_url: https://cards.example/join/JWH9RDGP
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: hx3d4gqef2kb54pmxgwg
                        name: Marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 2
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: true
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited: null
                      bot: easy
                      state: playing
                      cards: 10
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 0
                      hand:
                      - 2c
                      - Qd
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood:
                        - 2c
                        - Qd
                        points: 12
                        exact: true
                      legal:
                      - type: discard
                        text: discard 2c
                        card: 2c
                      - type: discard
                        text: discard Qd
                        card: Qd
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn:
                      seat: 0
                      phase: play
                      deadline: '2027-01-03T02:58:10Z'
                      seconds_left: 259200
                      paused: null
                    table:
                      deal: 1
                      stock: 37
                      discard: []
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds:
                      - id: 1
                        seat: 0
                        kind: run
                        cards:
                        - 6s
                        - 7s
                        - 8s
                        laid_by:
                        - 0
                        - 0
                        - 0
                        complete: null
                        natural: null
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: e8123092760957ab2bf36f6a5d5497ea3f72d64a1b5e1e2ca892b6a1295f46f2
                      entropy: ''
                    traits:
                      summary: Draw or take a card, lay sets and runs on the table
                        or add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: meld
                        label: Meld
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 400 | `bad_notation` | A card or a move is not written as the rules write it. |
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
            | 409 | `stale_version` | The game has changed since `expected_version`. |
            | 409 | `not_your_turn` | Another seat is to play. |
            | 422 | `not_allowed_now` | The wrong phase, an action after the turn's end, or one that this variant lacks. |
            | 422 | `draw_must_be_last` | Something follows a `draw` in the same move. |
            | 422 | `card_not_held` | You do not hold that card, or not that many. |
            | 422 | `rediscard` | You have just taken that card, and may not discard it in this turn. |
            | 422 | `cannot_take` | You may not take that from the pile. |
            | 422 | `must_take` | You must take from the pile, and may not pass. |
            | 422 | `card_not_used` | This take has to meld or lay off its card. |
            | 422 | `invalid_meld` | The cards are no meld. |
            | 422 | `ambiguous_meld` | The cards could be two different melds, which `readings` gives. |
            | 422 | `invalid_lay_off` | The cards do not fit on that meld. |
            | 422 | `no_such_meld` | No meld on the table has that id. |
            | 422 | `meld_limit` | You may lay down no further meld. |
            | 422 | `not_opened` | You must meld before you lay off. |
            | 422 | `contract_not_met` | Your first melds do not meet this deal's contract. |
            | 422 | `below_minimum` | Your side's first melds are worth too little. |
            | 422 | `must_keep_card` | You may not empty your hand yet. |
            | 422 | `too_much_deadwood` | Your deadwood is too high for a knock. |
            | 422 | `invalid_declaration` | Your hand is not good enough to declare. |
            | 422 | `cannot_buy` | You may not ask for the pile's top card now. |
            | 422 | `invalid_swap` | No wild in that run stands for the card. |
          x-codes:
            invalid_request: 400
            bad_notation: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            game_not_active: 409
            stale_version: 409
            not_your_turn: 409
            too_large: 413
            idempotency_mismatch: 422
            not_allowed_now: 422
            draw_must_be_last: 422
            card_not_held: 422
            rediscard: 422
            cannot_take: 422
            must_take: 422
            card_not_used: 422
            invalid_meld: 422
            ambiguous_meld: 422
            invalid_lay_off: 422
            no_such_meld: 422
            meld_limit: 422
            not_opened: 422
            contract_not_met: 422
            below_minimum: 422
            must_keep_card: 422
            too_much_deadwood: 422
            invalid_declaration: 422
            cannot_buy: 422
            invalid_swap: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/events:
    get:
      operationId: list_game_events
      description: Oldest first. With `wait`, the answer is held until there is an
        event after `after`.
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
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    results:
                    - seq: 3
                      type: dealt
                      deal: 1
                      seat: 0
                      by: player
                      at: '2026-12-31T02:58:10Z'
                      cards:
                      - 2c
                      - 6s
                      - 7s
                      - Qd
                      count: 4
                      melds: []
                      meld_ids: []
                      onto: null
                      outcome: null
                      points: []
                      totals: []
                      winners: []
                      text: Marta was dealt 2c 6s 7s Qd.
                      phrase:
                        key: event.dealt
                        args:
                          who: Marta
                          cards: 2c 6s 7s Qd
                    - seq: 4
                      type: dealt
                      deal: 1
                      seat: 1
                      by: player
                      at: '2026-12-31T02:58:10Z'
                      cards: []
                      count: 10
                      melds: []
                      meld_ids: []
                      onto: null
                      outcome: null
                      points: []
                      totals: []
                      winners: []
                      text: Easy bot 1 was dealt ten cards.
                      phrase:
                        key: event.dealt.hidden
                        args:
                          who: Easy bot 1
                          count: '10'
                          number: ten
                    - seq: 5
                      type: turned
                      deal: 1
                      seat: null
                      by: player
                      at: '2026-12-31T02:58:10Z'
                      cards:
                      - 8s
                      count: null
                      melds: []
                      meld_ids: []
                      onto: null
                      outcome: null
                      points: []
                      totals: []
                      winners: []
                      text: The discard pile starts with 8s.
                      phrase:
                        key: event.turned
                        args:
                          cards: 8s
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/messages:
    post:
      operationId: send_message
      description: For the game's players only. The others find a `message` entry
        in their feed.
      summary: Write to the table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: wcp37d69dh12g00cmybc
                    game: 70h3e7g86xktqpdf482v
                    seq: 1
                    seat: 0
                    player:
                      id: hx3d4gqef2kb54pmxgwg
                      name: Marta
                      bot: false
                    text: Good luck!
                    hidden: false
                    at: '2026-12-31T02:58:10Z'
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `suspended`, `forbidden`, `muted`, `not_found`, `too_large`,
            `idempotency_mismatch`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_messages
      description: |-
        For the game's players only. Messages across a block are left out.

        A match has one chat, which is the same through each of its boards.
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
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: wcp37d69dh12g00cmybc
                      game: 70h3e7g86xktqpdf482v
                      seq: 1
                      seat: 0
                      player:
                        id: hx3d4gqef2kb54pmxgwg
                        name: Marta
                        bot: false
                      text: Good luck!
                      hidden: false
                      at: '2026-12-31T02:58:10Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `forbidden`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/messages/read:
    post:
      operationId: mark_messages_read
      description: This lowers `unread_messages` in your list of games, on all your
        devices.
      summary: Mark a game's chat as read
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    unread: 0
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`,
            `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: 9t2d0c78vb4jmbzspk73
                    variant: rummy
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 100
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: finished
                    version: 10
                    preset: true
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:10Z'
                    ended:
                      at: '2026-12-31T02:58:10Z'
                      reason: resigned
                    join_code: JWH9RDGP
                    invite_url: https://cards.example/join/JWH9RDGP
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: hx3d4gqef2kb54pmxgwg
                        name: Marta
                        bot: false
                      invited: null
                      bot: null
                      state: resigned
                      cards: 1
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: true
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited: null
                      bot: easy
                      state: playing
                      cards: 10
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 0
                      hand:
                      - 2c
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood:
                        - 2c
                        points: 2
                        exact: true
                      legal: []
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn: null
                    table:
                      deal: 1
                      stock: 37
                      discard:
                      - Qd
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds:
                      - id: 1
                        seat: 0
                        kind: run
                        cards:
                        - 6s
                        - 7s
                        - 8s
                        laid_by:
                        - 0
                        - 0
                        - 0
                        complete: null
                        natural: null
                    scoresheet: []
                    winners:
                    - 1
                    ranking:
                    - 2
                    - 1
                    aborted: false
                    fairness:
                      commitment: e8123092760957ab2bf36f6a5d5497ea3f72d64a1b5e1e2ca892b6a1295f46f2
                      entropy: ''
                    traits:
                      summary: Draw or take a card, lay sets and runs on the table
                        or add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: meld
                        label: Meld
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            game_not_active: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/record:
    get:
      operationId: get_record
      description: It holds every move and card, and `meldhouse verify` checks it
        against the shuffle.
      summary: A finished game, whole, with its seed
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    format: 1
                    id: 70h3e7g86xktqpdf482v
                    variant: rummy
                    seats: 2
                    options:
                      target: 10
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    decks: 1
                    jokers: 0
                    players:
                    - seat: 0
                      name: Marta
                      bot: null
                    - seat: 1
                      name: Ben
                      bot: null
                    commitment: 5593e2bfa7bc71df5ace8a5eb3383210886b50d6e4400beea3400c1fd1525db5
                    seed: 991e947ed018faa0f371943a148bed549c7cf26163c0c11ae48d372699b513b8
                    entropy:
                    - ''
                    - ''
                    setup:
                      hands:
                      - - 6s
                        - 7s
                        - Qd
                      - - 4c
                        - Jh
                        - 9d
                      discard:
                      - 8s
                      stock:
                      - 2h
                      - Kc
                      - 3d
                      - Th
                      - Ac
                      - 5d
                      - Js
                      - 6c
                      stock_only: false
                      wild: null
                      deal: 1
                      first: 0
                      totals:
                      - 0
                      - 0
                    deals:
                    - deal: 1
                      first: 0
                      hands:
                      - - 6s
                        - 7s
                        - Qd
                      - - 4c
                        - 9d
                        - Jh
                      upcards:
                      - 8s
                      cut: null
                    moves:
                    - seat: 0
                      text: take; meld 6s 7s 8s; discard Qd
                      by: player
                      at: '2026-12-31T02:58:10Z'
                    scoresheet:
                    - deal: 1
                      outcome: rummy
                      winner: 0
                      points:
                      - 46
                      - 0
                      totals:
                      - 46
                      - 0
                      hands:
                      - []
                      - - 4c
                        - 9d
                        - Jh
                      melds:
                      - id: 1
                        seat: 0
                        kind: run
                        cards:
                        - 6s
                        - 7s
                        - 8s
                        laid_by:
                        - 0
                        - 0
                        - 0
                        complete: null
                        natural: null
                      layouts: []
                      items:
                      - seat: 0
                        code: hands
                        text: Cards in the other hands
                        points: 23
                        phrase:
                          key: score.other_hands
                          args: {}
                      - seat: 0
                        code: rummy
                        text: Doubled for rummy
                        points: 23
                        phrase:
                          key: score.rummy_doubled
                          args: {}
                      wild_rank: null
                    totals:
                    - 46
                    - 0
                    winners:
                    - 0
                    ended:
                      reason: completed
                      at: '2026-12-31T02:58:10Z'
                    revision: 2
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_not_finished` | The game is not over yet. |
            | 409 | `game_sealed` | The game belongs to a daily challenge that is still open, whose cards are secret. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            game_not_finished: 409
            game_sealed: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/players:
    post:
      operationId: sign_up
      description: |-
        Sent with a guest's token, it keeps that guest's id, games and tokens.

        A repeat with that token, or with no token and an `Idempotency-Key`, signs in.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: 6ajywzn54x4hrenp60jd
                      name: ines
                      bot: false
                    token: mh_M4dsp...
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `sign_up_closed` | This server makes no new accounts. |
            | 403 | `invitation_required` | This server is closed: a new account needs an invitation. |
            | 409 | `already_registered` | This is for guests, and you have a username and a password. |
            | 409 | `channel_off` | This server is not set up for that channel. `GET /channels` says which are on. |
            | 409 | `club_full` | The club has as many members as it may. |
            | 409 | `too_many_clubs` | You belong to as many clubs as you may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            sign_up_closed: 403
            invitation_required: 403
            already_registered: 409
            channel_off: 409
            club_full: 409
            too_many_clubs: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tokens:
    post:
      operationId: sign_in
      description: Gives this device a new token. A wrong username is answered as
        a wrong password is.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: 6ajywzn54x4hrenp60jd
                      name: ines
                      bot: false
                    token: mh_FNjVq...
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me:
    get:
      operationId: get_me
      description: It holds your choices, and the commitment to the shuffle of your
        next game.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: 6ajywzn54x4hrenp60jd
                    name: ines
                    username: ines
                    guest: false
                    bot: false
                    has_recovery_code: false
                    email: null
                    pending_email: null
                    language: ''
                    time_zone: UTC
                    quiet_hours: null
                    notices_off: []
                    email_notices: true
                    digest_hour: null
                    created_at: '2026-12-31T02:42:48Z'
                    commitment: 37f5824c1445078eecf6ba1c55feef64f27e871f6d0aa8490b90dff296467207
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    patch:
      operationId: update_me
      description: A player under a sanction may still choose their notices, but not
        a new name.
      summary: Change your name, language, time zone or choice of notices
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: 6ajywzn54x4hrenp60jd
                    name: ines
                    username: ines
                    guest: false
                    bot: false
                    has_recovery_code: false
                    email: null
                    pending_email: null
                    language: ''
                    time_zone: Europe/Lisbon
                    quiet_hours:
                      start: '22:30'
                      end: 07:00
                    notices_off: []
                    email_notices: true
                    digest_hour: null
                    created_at: '2026-12-31T02:42:48Z'
                    commitment: 37f5824c1445078eecf6ba1c55feef64f27e871f6d0aa8490b90dff296467207
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `muted`, `suspended`, `banned`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `name_locked` | A moderator removed your name, and you may choose another only after `until`. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            muted: 403
            suspended: 403
            banned: 403
            name_locked: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/about:
    get:
      operationId: get_about
      description: It needs no token, on a closed server either.
      summary: This server's terms, privacy policy, contact address and languages
      tags:
      - accounts
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/About'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    terms_url: null
                    privacy_url: null
                    contact_email: null
                    languages:
                    - code: en
                      name: English
                    - code: es
                      name: Español
                    - code: hi
                      name: हिन्दी
                    closed: false
                    sign_up: open
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/recovery-code:
    post:
      operationId: issue_recovery_code
      description: '`POST /tokens/transfer` takes it any number of times, until a
        new code or sign-up.'
      summary: Get a guest's lasting way back
      tags:
      - accounts
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    code: AYGR-M73E-DDCK-W9MS-MG4M
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `already_registered` | This is for guests, and you have a username and a password. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            already_registered: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/vacation:
    post:
      operationId: start_vacation
      description: |-
        Stops your clock and time bank in games with turns of a day or more. You may still move.

        While you are away, `days` changes the vacation's length, counted from its start.
      summary: Go on vacation
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    active: true
                    started_at: '2026-12-31T02:42:48Z'
                    ends_at: '2027-01-07T02:42:48Z'
                    days_left: 23
                    days_per_year: 30
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `vacation_exceeded` | You have fewer days of vacation left than that. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            vacation_exceeded: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: get_vacation
      description: |-
        Each player has an allowance for each calendar year, in UTC.

        A day begun is a day spent.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    active: true
                    started_at: '2026-12-31T02:42:48Z'
                    ends_at: '2027-01-07T02:42:48Z'
                    days_left: 23
                    days_per_year: 30
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    active: false
                    started_at: null
                    ends_at: null
                    days_left: 29
                    days_per_year: 30
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    code: 7KB3-3ASG-VR9W
                    expires_at: '2026-12-31T02:52:48Z'
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tokens/transfer:
    post:
      operationId: redeem_transfer
      description: A transfer code is used up. A recovery code serves again.
      summary: Sign in with a transfer code or a recovery code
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: 6ajywzn54x4hrenp60jd
                      name: ines
                      bot: false
                    token: mh_z-x2E...
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/tokens:
    get:
      operationId: list_tokens
      description: The newest come first. The tokens themselves are never shown again.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: 68y9npw3fz2d28vz6e8h
                      name: Phone
                      current: true
                      created_at: '2026-12-31T02:42:48Z'
                      last_used_at: '2026-12-31T02:42:48Z'
                      replaces: null
                    - id: 7tsef9mt5t5903fygbf4
                      name: ''
                      current: false
                      created_at: '2026-12-31T02:42:48Z'
                      last_used_at: '2026-12-31T02:42:48Z'
                      replaces: null
                    - id: 8w01n7jqb2bz8sdyeq0x
                      name: Laptop
                      current: false
                      created_at: '2026-12-31T02:42:48Z'
                      last_used_at: '2026-12-31T02:42:48Z'
                      replaces: null
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/tokens/{token_id}:
    patch:
      operationId: rename_token
      description: The name is for you alone, to tell your devices apart.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: 8w01n7jqb2bz8sdyeq0x
                    name: Kitchen tablet
                    current: false
                    created_at: '2026-12-31T02:42:48Z'
                    last_used_at: '2026-12-31T02:42:48Z'
                    replaces: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: revoke_token
      description: Pushes to that device stop. A guest without a token needs a recovery
        code.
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
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `account_required` | A guest has no password. Register first, with `POST /players`. |
            | 409 | `channel_off` | This server is not set up for that channel. `GET /channels` says which are on. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            account_required: 403
            channel_off: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: remove_email
      description: One that awaits its code goes too. A lost password can then not
        be reset by mail.
      summary: Remove your email address
      tags:
      - accounts
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/email/verify:
    post:
      operationId: verify_email
      description: The address is put in use. It needs no token, and signs nobody
        in.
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
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/password:
    post:
      operationId: change_password
      description: This device stays signed in. Any open link for a new password stops
        working.
      summary: Change your password, and sign out your other devices
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `account_required` | A guest has no password. Register first, with `POST /players`. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            account_required: 403
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `channel_off` | This server is not set up for that channel. `GET /channels` says which are on. |
          x-codes:
            invalid_request: 400
            channel_off: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/password/reset:
    post:
      operationId: reset_password
      description: |-
        Every device is signed out, webhooks are removed, and this device is signed in.

        The link may have come by mail, or from the staff.
      summary: Set a new password with the code from a link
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: 6ajywzn54x4hrenp60jd
                      name: ines
                      bot: false
                    token: mh_B5Awh...
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `forbidden`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `not_allowed_now` | This link from the staff cannot be used at present. `detail` says why. |
          x-codes:
            invalid_request: 400
            forbidden: 403
            not_allowed_now: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/export:
    get:
      operationId: export_me
      description: |-
        Of a running game it holds only what you can see at the table.

        It is sent as it is made. While one export is under way, another gets 429.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    format: 1
                    exported_at: '2026-12-31T02:42:48Z'
                    player:
                      account:
                        id: 6ajywzn54x4hrenp60jd
                        name: ines
                        username: ines
                        guest: false
                        bot: false
                        has_recovery_code: false
                        email: null
                        pending_email: null
                        language: ''
                        time_zone: Europe/Lisbon
                        quiet_hours:
                          start: '22:30'
                          end: 07:00
                        notices_off: []
                        email_notices: true
                        digest_hour: null
                        created_at: '2026-12-31T02:42:48Z'
                        commitment: 37f5824c1445078eecf6ba1c55feef64f27e871f6d0aa8490b90dff296467207
                      tokens:
                      - id: cq3atwwke41fqtewwn0g
                        name: ''
                        current: false
                        created_at: '2026-12-31T02:42:48Z'
                        last_used_at: '2026-12-31T02:42:48Z'
                        replaces: null
                      devices: []
                      webhooks: []
                      deliveries:
                      - id: zs3tzhvsfqme684vntr8
                        notice: vhxr8z3dy4ed3vgx111n
                        kind: verify_email
                        game: null
                        text: Confirm your email address
                        phrase:
                          key: notice.title.verify_email
                          args: {}
                        channel: email
                        receiver: null
                        status: delivered
                        attempts: 1
                        detail: null
                        created_at: '2026-12-31T02:42:48Z'
                        tried_at: '2026-12-31T02:42:48Z'
                        next_attempt_at: null
                      - id: nfvd5ckjjj3h7d2t8txe
                        notice: ekmj59yvf12f3cmhkkaf
                        kind: reset_password
                        game: null
                        text: Choose a new password
                        phrase:
                          key: notice.title.reset_password
                          args: {}
                        channel: email
                        receiver: null
                        status: delivered
                        attempts: 1
                        detail: null
                        created_at: '2026-12-31T02:42:48Z'
                        tried_at: '2026-12-31T02:42:48Z'
                        next_attempt_at: null
                      admission: null
                    matchmaking:
                      status: idle
                      game: null
                      variant: null
                      options: null
                      seats: null
                      boards: null
                      clock: null
                      rated: null
                      rating: null
                      window: null
                      bot: null
                      bot_at: null
                      created_at: null
                      expires_at: null
                    invitations: []
                    games: []
                    matches: []
                    damaged_games: []
                    messages: []
                    ratings: []
                    rating_changes: []
                    vacations:
                    - started_at: '2026-12-31T02:42:48Z'
                      ends_at: '2026-12-31T02:42:48Z'
                      days: 1
                    blocks: []
                    sanctions: []
                    reports: []
                    password_links: []
                    logged_names: []
                    friends: []
                    clubs: []
                    tournaments: []
                    challenges: []
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/invitations/check:
    post:
      operationId: check_invitation
      description: It uses nothing up. One that is unknown, used, expired or revoked
        gets the same 400.
      summary: Whether an invitation would let you sign up
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
            examples:
              ACode:
                value:
                  invitation: K7QFM9XD4HPA3NCVRWTY
                summary: A code
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ValidInvitation'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    club:
                      id: ce2pf2ywr8wnzv9h0cy7
                      name: Tuesday Table
                    expires_at: '2027-01-14T02:42:48Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `sign_up_closed` | This server makes no new accounts. |
          x-codes:
            invalid_request: 400
            sign_up_closed: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/password-links:
    get:
      operationId: list_password_links
      description: The newest come first. Nobody can take one off this list.
      summary: The links that staff have made for setting your password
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
                $ref: '#/components/schemas/PasswordLinkInfoPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: 9fsbg1ax8hwwr25actay
                      status: open
                      made_by:
                        id: 9ejaka6crmhyqejff7jz
                        name: mona
                        bot: false
                      reason: You asked at the club night.
                      created_at: '2026-12-31T02:42:48Z'
                      expires_at: '2027-01-01T02:42:48Z'
                      used_at: null
                      games_open: 0
                      games_with_maker: 0
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/password-links/{link_id}:
    delete:
      operationId: cancel_password_link
      description: It stops working, and stays on your list. One that has already
        ended is left alone.
      summary: Cancel a password link that you did not ask for
      parameters:
      - in: path
        name: link_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The link's `id`.
      tags:
      - accounts
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/invites/{code}:
    get:
      operationId: get_invite
      description: 'No token is needed, except for a club''s game: to a non-member
        its code is unknown.'
      summary: What a joiner would agree to
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
        description: A game's `join_code`, in any letter case.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: 70h3e7g86xktqpdf482v
                    variant: rummy
                    options:
                      target: 10
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: waiting
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: hx3d4gqef2kb54pmxgwg
                        name: Marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 0
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited: null
                      bot: null
                      state: playing
                      cards: 0
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    rated: false
                    unrated: null
                    preset: true
                    visibility: private
                    commitment: 5593e2bfa7bc71df5ace8a5eb3383210886b50d6e4400beea3400c1fd1525db5
                    created_at: '2026-12-31T02:58:10Z'
                    boards: 1
                    estimated_days: 7
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: 70h3e7g86xktqpdf482v
                    variant: rummy
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 10
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: active
                    version: 6
                    preset: true
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:10Z'
                    ended: null
                    join_code: 4Y9RRF69
                    invite_url: https://cards.example/join/4Y9RRF69
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: hx3d4gqef2kb54pmxgwg
                        name: Marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 3
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player:
                        id: 5swrqhdn1hyhrd8gn085
                        name: Ben
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 3
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 1
                      hand:
                      - 4c
                      - 9d
                      - Jh
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood:
                        - 4c
                        - 9d
                        - Jh
                        points: 23
                        exact: true
                      legal: []
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn:
                      seat: 0
                      phase: draw
                      deadline: '2027-01-03T02:58:10Z'
                      seconds_left: 259200
                      paused: null
                    table:
                      deal: 1
                      stock: 45
                      discard:
                      - 8s
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: 5593e2bfa7bc71df5ace8a5eb3383210886b50d6e4400beea3400c1fd1525db5
                      entropy: ''
                    traits:
                      summary: Draw or take a card, lay sets and runs on the table
                        or add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: meld
                        label: Meld
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_full` | No seat is free. |
            | 409 | `seat_taken` | The seat that you asked for is taken. |
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            game_full: 409
            seat_taken: 409
            game_not_active: 409
            too_many_games: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/orders:
    put:
      operationId: set_orders
      description: They replace any that stand. A turn of yours that has already begun
        is left to you.
      summary: Leave standing orders for your next turns
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewOrdersRequest'
            examples:
              WaitForACard:
                value:
                  take:
                  - 8h
                  - Jh
                  turns: 5
                summary: Wait for a card
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrdersView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    orders:
                      take:
                      - 8h
                      - Jh
                      keep: []
                      discard: []
                      turns: 5
                      buy: []
                    suggested:
                      take: []
                      keep:
                      - Ac
                      - Ad
                      - Ah
                      - As
                      - 2c
                      - 2d
                      - 2h
                      - 2s
                      - 3c
                      - 3d
                      - 3h
                      - 3s
                      - 4d
                      - 4h
                      - 4s
                      - 5c
                      discard: []
                      turns: 5
                      buy: []
                    stopped: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 400 | `bad_notation` | A card or a move is not written as the rules write it. |
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
            | 409 | `stale_version` | The game has changed since `expected_version`. |
            | 422 | `not_allowed_now` | The wrong phase, an action after the turn's end, or one that this variant lacks. |
          x-codes:
            invalid_request: 400
            bad_notation: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            game_not_active: 409
            stale_version: 409
            too_large: 413
            not_allowed_now: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: get_orders
      description: Orders play your routine turns for you. You can send `suggested`
        back as it is.
      summary: Your standing orders, a suggestion, and why the last ones ended
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrdersView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    orders:
                      take:
                      - 8h
                      - Jh
                      keep: []
                      discard: []
                      turns: 5
                      buy: []
                    suggested:
                      take: []
                      keep:
                      - Ac
                      - Ad
                      - Ah
                      - As
                      - 2c
                      - 2d
                      - 2h
                      - 2s
                      - 3c
                      - 3d
                      - 3h
                      - 3s
                      - 4d
                      - 4h
                      - 4s
                      - 5c
                      discard: []
                      turns: 5
                      buy: []
                    stopped: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `forbidden`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: cancel_orders
      description: It succeeds even if none stand. The answer says why they ended.
      summary: Cancel your standing orders
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrdersView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    orders: null
                    suggested:
                      take: []
                      keep:
                      - Ac
                      - Ad
                      - Ah
                      - As
                      - 2c
                      - 2d
                      - 2h
                      - 2s
                      - 3c
                      - 3d
                      - 3h
                      - 3s
                      - 4d
                      - 4h
                      - 4s
                      - 5c
                      discard: []
                      turns: 5
                      buy: []
                    stopped:
                      reason: cancelled
                      text: Your orders were cancelled.
                      phrase:
                        key: stop.cancelled
                        args: {}
                      card: null
                      version: 6
                      turns_played: 0
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `forbidden`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/matches/{match_id}:
    get:
      operationId: get_match
      description: |-
        Play, resign and chat through its boards. A public match needs no token.

        The first board has the `unread_messages` of the match.
      summary: A match, with its boards and totals
      parameters:
      - in: path
        name: match_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The match's `id`.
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
                $ref: '#/components/schemas/MatchView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: y1gre4y8mnchap14encf
                    variant: gin
                    status: active
                    rated: false
                    unrated: null
                    ended: null
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: hx3d4gqef2kb54pmxgwg
                        name: Marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 0
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player:
                        id: 5swrqhdn1hyhrd8gn085
                        name: Ben
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 0
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    your_seat: 0
                    boards:
                    - id: y1gre4y8mnchap14encf
                      variant: gin
                      match:
                        id: y1gre4y8mnchap14encf
                        board: 1
                        boards: 2
                      club: null
                      tournament: null
                      challenge: null
                      options:
                        target: null
                        deals: 1
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      status: active
                      version: 6
                      deal: 1
                      rated: false
                      unrated: null
                      visibility: private
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      created_at: '2026-12-31T02:58:10Z'
                      ended: null
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: hx3d4gqef2kb54pmxgwg
                          name: Marta
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 10
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player:
                          id: 5swrqhdn1hyhrd8gn085
                          name: Ben
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 10
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      your_seat: 0
                      turn:
                        seat: 0
                        phase: offer
                        deadline: '2027-01-03T02:58:10Z'
                        seconds_left: 259200
                        paused: null
                      winners: []
                      ranking: []
                      aborted: false
                      damaged: false
                      last_event:
                        seq: 6
                        type: turned
                        deal: 1
                        seat: null
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards:
                        - Qd
                        count: null
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: The discard pile starts with Qd.
                        phrase:
                          key: event.turned
                          args:
                            cards: Qd
                      unread_messages: 0
                      seen: 0
                    - id: yx8rnne77tzjapp685rk
                      variant: gin
                      match:
                        id: y1gre4y8mnchap14encf
                        board: 2
                        boards: 2
                      club: null
                      tournament: null
                      challenge: null
                      options:
                        target: null
                        deals: 1
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      status: active
                      version: 6
                      deal: 1
                      rated: false
                      unrated: null
                      visibility: private
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      created_at: '2026-12-31T02:58:10Z'
                      ended: null
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: hx3d4gqef2kb54pmxgwg
                          name: Marta
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 10
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player:
                          id: 5swrqhdn1hyhrd8gn085
                          name: Ben
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 10
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      your_seat: 0
                      turn:
                        seat: 1
                        phase: offer
                        deadline: '2027-01-03T02:58:10Z'
                        seconds_left: 259200
                        paused: null
                      winners: []
                      ranking: []
                      aborted: false
                      damaged: false
                      last_event:
                        seq: 6
                        type: turned
                        deal: 1
                        seat: null
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards:
                        - 6c
                        count: null
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: The discard pile starts with 6c.
                        phrase:
                          key: event.turned
                          args:
                            cards: 6c
                      unread_messages: 0
                      seen: 0
                    totals:
                    - 0
                    - 0
                    winners: []
                    ranking: []
                    aborted: false
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/moves/preview:
    post:
      operationId: preview_move
      description: |-
        Takes the body of a move, and answers with its refusal or with what it would leave.

        It uses only what you can already see: it draws no card, and tells nothing that depends on
        another hand, such as whether a knock would be undercut. `orders` are checked, and not set.
      summary: What a move would do, without making it
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
                  text: take; meld 6s 7s 8s
                summary: As text
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MovePreview'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    text: take; meld 6s 7s 8s
                    hand:
                    - Qd
                    arrangement:
                      melds: []
                      deadwood:
                      - Qd
                      points: 10
                      exact: true
                    melds:
                    - id: 1
                      seat: 0
                      kind: run
                      cards:
                      - 6s
                      - 7s
                      - 8s
                      laid_by:
                      - 0
                      - 0
                      - 0
                      complete: null
                      natural: null
                    draws: 0
                    picks_up_foot: false
                    ends_turn: false
                    ends_deal: false
                    version: 6
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 400 | `bad_notation` | A card or a move is not written as the rules write it. |
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
            | 409 | `stale_version` | The game has changed since `expected_version`. |
            | 409 | `not_your_turn` | Another seat is to play. |
            | 422 | `not_allowed_now` | The wrong phase, an action after the turn's end, or one that this variant lacks. |
            | 422 | `draw_must_be_last` | Something follows a `draw` in the same move. |
            | 422 | `card_not_held` | You do not hold that card, or not that many. |
            | 422 | `rediscard` | You have just taken that card, and may not discard it in this turn. |
            | 422 | `cannot_take` | You may not take that from the pile. |
            | 422 | `must_take` | You must take from the pile, and may not pass. |
            | 422 | `card_not_used` | This take has to meld or lay off its card. |
            | 422 | `invalid_meld` | The cards are no meld. |
            | 422 | `ambiguous_meld` | The cards could be two different melds, which `readings` gives. |
            | 422 | `invalid_lay_off` | The cards do not fit on that meld. |
            | 422 | `no_such_meld` | No meld on the table has that id. |
            | 422 | `meld_limit` | You may lay down no further meld. |
            | 422 | `not_opened` | You must meld before you lay off. |
            | 422 | `contract_not_met` | Your first melds do not meet this deal's contract. |
            | 422 | `below_minimum` | Your side's first melds are worth too little. |
            | 422 | `must_keep_card` | You may not empty your hand yet. |
            | 422 | `too_much_deadwood` | Your deadwood is too high for a knock. |
            | 422 | `invalid_declaration` | Your hand is not good enough to declare. |
            | 422 | `cannot_buy` | You may not ask for the pile's top card now. |
            | 422 | `invalid_swap` | No wild in that run stands for the card. |
          x-codes:
            invalid_request: 400
            bad_notation: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            game_not_active: 409
            stale_version: 409
            not_your_turn: 409
            too_large: 413
            not_allowed_now: 422
            draw_must_be_last: 422
            card_not_held: 422
            rediscard: 422
            cannot_take: 422
            must_take: 422
            card_not_used: 422
            invalid_meld: 422
            ambiguous_meld: 422
            invalid_lay_off: 422
            no_such_meld: 422
            meld_limit: 422
            not_opened: 422
            contract_not_met: 422
            below_minimum: 422
            must_keep_card: 422
            too_much_deadwood: 422
            invalid_declaration: 422
            cannot_buy: 422
            invalid_swap: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/events:
    get:
      operationId: list_my_events
      description: |-
        Load `GET /games` first, and follow on from its `cursor`.

        Entries are numbered with no gaps and are kept, so this catches up after any time offline.
        Besides the games' events, it carries news such as a chat message or an invitation, whose
        `seq` is null.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    results:
                    - cursor: 3
                      game: 9t2d0c78vb4jmbzspk73
                      seq: 3
                      type: dealt
                      deal: 1
                      seat: 0
                      by: player
                      at: '2026-12-31T02:58:10Z'
                      cards:
                      - 2c
                      - 6s
                      - 7s
                      - Qd
                      count: 4
                      melds: []
                      meld_ids: []
                      onto: null
                      outcome: null
                      points: []
                      totals: []
                      winners: []
                      text: Marta was dealt 2c 6s 7s Qd.
                      phrase:
                        key: event.dealt
                        args:
                          who: Marta
                          cards: 2c 6s 7s Qd
                    - cursor: 4
                      game: 9t2d0c78vb4jmbzspk73
                      seq: 4
                      type: dealt
                      deal: 1
                      seat: 1
                      by: player
                      at: '2026-12-31T02:58:10Z'
                      cards: []
                      count: 10
                      melds: []
                      meld_ids: []
                      onto: null
                      outcome: null
                      points: []
                      totals: []
                      winners: []
                      text: Easy bot 1 was dealt ten cards.
                      phrase:
                        key: event.dealt.hidden
                        args:
                          who: Easy bot 1
                          count: '10'
                          number: ten
                    - cursor: 5
                      game: 9t2d0c78vb4jmbzspk73
                      seq: 5
                      type: turned
                      deal: 1
                      seat: null
                      by: player
                      at: '2026-12-31T02:58:10Z'
                      cards:
                      - 8s
                      count: null
                      melds: []
                      meld_ids: []
                      onto: null
                      outcome: null
                      points: []
                      totals: []
                      winners: []
                      text: The discard pile starts with 8s.
                      phrase:
                        key: event.turned
                        args:
                          cards: 8s
                    next: null
                    cursor: 8
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
              examples:
                Recorded:
                  summary: A real answer
                  value: |+
                    retry: 2000
                    id: 8

          description: Each frame has a cursor as its `id`, and a FeedEvent as its
            `data`.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/seen:
    put:
      operationId: mark_seen
      description: The mark only rises, and nobody else sees it. A game's summary
        gives it as `seen`.
      summary: Mark a game's events as seen
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
      tags:
      - events
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeenRequest'
            examples:
              UpToTheThirdEvent:
                value:
                  seq: 3
                summary: Up to the third event
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeenMark'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    seq: 3
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `forbidden`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: get_seen
      description: All your devices share the mark, so each can show what is new since
        you last looked.
      summary: The last event of a game that you have looked at
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
      tags:
      - events
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeenMark'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    seq: 3
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `forbidden`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/variants:
    get:
      operationId: list_variants
      description: All come in one page. It holds what a form for a new game needs.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    results:
                    - key: rummy
                      name: Basic Rummy
                      min_seats: 2
                      max_seats: 6
                      default_seats: 2
                      seat_counts:
                      - 2
                      - 3
                      - 4
                      - 5
                      - 6
                      partners: false
                      lowest_wins: false
                      typical_turns: 22
                      typical_deals: 2
                      rules: Draw or take a card, lay sets and runs on the table or
                        add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      defaults:
                        target: 100
                        deals: null
                        reshuffles: 2
                        swap_wilds: false
                        scoring: winner
                        one_meld_per_turn: false
                        lay_off_needs_meld: false
                        ace_high: false
                        decks: 1
                        jokers: 0
                      options:
                      - name: target
                        type: integer
                        nullable: true
                        default: '100'
                        minimum: 1
                        maximum: 100000
                        choices: []
                        description: The game ends after the deal in which a total
                          reaches this.
                        label: Target
                        choice_labels: []
                      - name: deals
                        type: integer
                        nullable: true
                        default: 'null'
                        minimum: 1
                        maximum: 100
                        choices: []
                        description: The game ends after this many deals.
                        label: Deals
                        choice_labels: []
                      - name: reshuffles
                        type: integer
                        nullable: false
                        default: '2'
                        minimum: 0
                        maximum: 100
                        choices: []
                        description: How often in a deal the pile may be shuffled
                          into a new stock.
                        label: Reshuffles
                        choice_labels: []
                      featured: false
                      emblem:
                      - Qc
                      - Qd
                      - Qs
                      traits:
                        summary: Draw or take a card, lay sets and runs on the table
                          or add to anyone's, and discard. The first to get rid of
                          every card scores what the others still hold, doubled if
                          the whole hand went down in one turn.
                        lowest_wins: false
                        table_melds: true
                        melds_by_side: false
                        smallest_meld: 3
                        complete_meld: null
                        deep_takes: false
                        names_melds: false
                        hand_groups: false
                        meld_rules:
                        - A set is 3 or 4 cards of one rank, each of a different suit.
                        - A run is 3 or more cards in a row, of one suit. An ace is
                          low.
                        card_values:
                        - cards: Aces
                          points: 1
                        - cards: Twos to tens
                          points: null
                        - cards: Jacks, queens and kings
                          points: 10
                        actions:
                        - type: draw
                          label: Draw
                          label_without_card: null
                          warning: null
                        - type: take
                          label: Take
                          label_without_card: null
                          warning: null
                        - type: meld
                          label: Meld
                          label_without_card: null
                          warning: null
                        outcomes:
                        - outcome: out
                          text: went out
                          yours: You went out
                        - outcome: rummy
                          text: went rummy
                          yours: You went rummy
                      suggested_boards: 2
                      max_boards: 12
                      whole_game_options:
                      - target
                      - deals
                      presets:
                      - key: standard
                        name: Standard
                        description: The usual rules.
                        options: {}
                        seats: 2
                        seat_counts:
                        - 2
                        - 3
                        - 4
                        - 5
                        - 6
                      - key: jokers
                        name: With jokers
                        description: Two jokers that can be swapped out of runs, and
                          aces high or low.
                        options:
                          swap_wilds: true
                          ace_high: true
                          jokers: 2
                        seats: 2
                        seat_counts:
                        - 2
                        - 3
                        - 4
                        - 5
                        - 6
                      - key: strict
                        name: One meld a turn
                        description: Lay one meld in a turn, and lay off only once
                          you have melded.
                        options:
                          one_meld_per_turn: true
                          lay_off_needs_meld: true
                        seats: 2
                        seat_counts:
                        - 2
                        - 3
                        - 4
                        - 5
                        - 6
                    - key: gin
                      name: Gin Rummy
                      min_seats: 2
                      max_seats: 2
                      default_seats: 2
                      seat_counts:
                      - 2
                      partners: false
                      lowest_wins: false
                      typical_turns: 17
                      typical_deals: 5
                      rules: Draw or take a card and discard one, keeping your sets
                        and runs in hand. Knock when the cards outside them count
                        10 or less, and score the difference from your opponent, who
                        may lay off on your melds and undercut you. No deadwood at
                        all is gin.
                      defaults:
                        target: 100
                        deals: null
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      options:
                      - name: target
                        type: integer
                        nullable: true
                        default: '100'
                        minimum: 1
                        maximum: 100000
                        choices: []
                        description: The game ends after the deal in which a total
                          reaches this.
                        label: Target
                        choice_labels: []
                      - name: deals
                        type: integer
                        nullable: true
                        default: 'null'
                        minimum: 1
                        maximum: 100
                        choices: []
                        description: The game ends after this many deals.
                        label: Deals
                        choice_labels: []
                      - name: knock_limit
                        type: integer
                        nullable: false
                        default: '10'
                        minimum: 0
                        maximum: 10
                        choices: []
                        description: The most deadwood that a knocker may keep.
                        label: Knock limit
                        choice_labels: []
                      featured: true
                      emblem:
                      - 7h
                      - 8h
                      - 9h
                      traits:
                        summary: Draw or take a card and discard one, keeping your
                          sets and runs in hand. Knock when the cards outside them
                          count 10 or less, and score the difference from your opponent,
                          who may lay off on your melds and undercut you. No deadwood
                          at all is gin.
                        lowest_wins: false
                        table_melds: false
                        melds_by_side: false
                        smallest_meld: 3
                        complete_meld: null
                        deep_takes: false
                        names_melds: true
                        hand_groups: false
                        meld_rules:
                        - A set is 3 or 4 cards of one rank, each of a different suit.
                        - A run is 3 or more cards in a row, of one suit. An ace is
                          low.
                        card_values:
                        - cards: Aces
                          points: 1
                        - cards: Twos to tens
                          points: null
                        - cards: Jacks, queens and kings
                          points: 10
                        actions:
                        - type: take
                          label: Take
                          label_without_card: null
                          warning: null
                        - type: pass
                          label: Pass
                          label_without_card: null
                          warning: null
                        - type: draw
                          label: Draw
                          label_without_card: null
                          warning: null
                        outcomes:
                        - outcome: knock
                          text: knocked and won
                          yours: You knocked and won
                        - outcome: undercut
                          text: undercut the knock
                          yours: You undercut the knock
                        - outcome: gin
                          text: went gin
                          yours: You went gin
                      suggested_boards: 5
                      max_boards: 12
                      whole_game_options:
                      - target
                      - deals
                      - game_bonus
                      - box_bonus
                      presets:
                      - key: standard
                        name: Standard
                        description: The usual rules.
                        options: {}
                        seats: 2
                        seat_counts:
                        - 2
                      - key: oklahoma
                        name: Oklahoma
                        description: The first upcard sets the most deadwood that
                          may knock.
                        options:
                          oklahoma: true
                        seats: 2
                        seat_counts:
                        - 2
                      - key: straight
                        name: Straight gin
                        description: 'No knocking with deadwood: only gin ends a deal.'
                        options:
                          knock_limit: 0
                        seats: 2
                        seat_counts:
                        - 2
                    - key: knock
                      name: Knock Rummy
                      min_seats: 2
                      max_seats: 6
                      default_seats: 2
                      seat_counts:
                      - 2
                      - 3
                      - 4
                      - 5
                      - 6
                      partners: false
                      lowest_wins: false
                      typical_turns: 3
                      typical_deals: 7
                      rules: Draw or take a card and discard one, keeping your sets
                        and runs in hand. Knock whenever you believe that your other
                        cards count least. All hands are shown, nothing is laid off,
                        and the lowest scores the difference from each other player.
                      defaults:
                        target: 100
                        deals: null
                        reshuffles: 2
                      options:
                      - name: target
                        type: integer
                        nullable: true
                        default: '100'
                        minimum: 1
                        maximum: 100000
                        choices: []
                        description: The game ends after the deal in which a total
                          reaches this.
                        label: Target
                        choice_labels: []
                      - name: deals
                        type: integer
                        nullable: true
                        default: 'null'
                        minimum: 1
                        maximum: 100
                        choices: []
                        description: The game ends after this many deals.
                        label: Deals
                        choice_labels: []
                      - name: reshuffles
                        type: integer
                        nullable: false
                        default: '2'
                        minimum: 0
                        maximum: 100
                        choices: []
                        description: How often in a deal the pile may be shuffled
                          into a new stock.
                        label: Reshuffles
                        choice_labels: []
                      featured: false
                      emblem:
                      - As
                      - 2s
                      - 3s
                      traits:
                        summary: Draw or take a card and discard one, keeping your
                          sets and runs in hand. Knock whenever you believe that your
                          other cards count least. All hands are shown, nothing is
                          laid off, and the lowest scores the difference from each
                          other player.
                        lowest_wins: false
                        table_melds: false
                        melds_by_side: false
                        smallest_meld: 3
                        complete_meld: null
                        deep_takes: false
                        names_melds: false
                        hand_groups: false
                        meld_rules:
                        - A set is 3 or 4 cards of one rank, each of a different suit.
                        - A run is 3 or more cards in a row, of one suit. An ace is
                          low.
                        card_values:
                        - cards: Aces
                          points: 1
                        - cards: Twos to tens
                          points: null
                        - cards: Jacks, queens and kings
                          points: 10
                        actions:
                        - type: draw
                          label: Draw
                          label_without_card: null
                          warning: null
                        - type: take
                          label: Take
                          label_without_card: null
                          warning: null
                        - type: discard
                          label: Discard
                          label_without_card: null
                          warning: null
                        outcomes:
                        - outcome: knock
                          text: knocked and won
                          yours: You knocked and won
                        - outcome: undercut
                          text: undercut the knock
                          yours: You undercut the knock
                        - outcome: rummy
                          text: went rummy
                          yours: You went rummy
                      suggested_boards: 7
                      max_boards: 12
                      whole_game_options:
                      - target
                      - deals
                      presets:
                      - key: standard
                        name: Standard
                        description: The usual rules.
                        options: {}
                        seats: 2
                        seat_counts:
                        - 2
                        - 3
                        - 4
                        - 5
                        - 6
                      - key: short
                        name: Short
                        description: The first to 50 points wins.
                        options:
                          target: 50
                        seats: 2
                        seat_counts:
                        - 2
                        - 3
                        - 4
                        - 5
                        - 6
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/rules/check:
    post:
      operationId: check_rules
      description: It refuses the rules that `POST /games` would refuse, so a form
        can be checked early.
      summary: The options, traits and length that a game would have, without creating
        it
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulesRequest'
            examples:
              500RummyForFive:
                value:
                  variant: rummy500
                  seats: 5
                summary: 500 Rummy for five
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesInfo'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    variant: rummy500
                    seats: 5
                    options:
                      target: 500
                      deals: null
                      decks: 2
                      jokers: 2
                      free_top_card: true
                      card_values: pips
                      must_discard: false
                      partners: false
                    unused: []
                    traits:
                      summary: Lay sets and runs on the table, or add to anyone's.
                        You may take any number of cards from the pile if you use
                        the deepest at once. When someone goes out, each player scores
                        the cards that they laid, minus those still in hand.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: true
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low or high, but K-A-2 is no run.
                      - Jokers are wild, and stand for any card.
                      card_values:
                      - cards: Aces
                        points: 15
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: pass
                        label: Pass
                        label_without_card: null
                        warning: The stock is empty, so a pass ends the deal. Cards
                          in hand count against you.
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                    suggested_boards: 11
                    max_boards: 12
                    estimated_days: 134
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/hands/check:
    post:
      operationId: check_hand
      description: It finds the melds that leave the least deadwood, for any cards
        and with no game.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    melds:
                    - - 4s
                      - 5s
                      - 6s
                    deadwood:
                    - Jd
                    points: 10
                    exact: true
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 400 | `bad_notation` | A card or a move is not written as the rules write it. |
          x-codes:
            invalid_request: 400
            bad_notation: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/melds/check:
    post:
      operationId: check_melds
      description: It judges the groups as they are given, where `POST /hands/check`
        arranges the cards.
      summary: 'What each group of a hand makes: a run, a set, or nothing yet'
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupsRequest'
            examples:
              TwoGroups,WithNinesWild:
                value:
                  variant: indian
                  groups:
                  - - 4s
                    - 5s
                    - 9d
                  - - Jd
                  wild_rank: '9'
                summary: Two groups, with nines wild
        required: true
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GroupLabels'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    groups:
                    - kind: run
                      text: Run
                    - kind: none
                      text: Not yet
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 400 | `bad_notation` | A card or a move is not written as the rules write it. |
          x-codes:
            invalid_request: 400
            bad_notation: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: s17n77602cptv528vws6
                      variant: gin
                      options:
                        target: 100
                        deals: null
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      status: waiting
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: r8yadyj8kj3np5kbwt9g
                          name: marta
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player: null
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      rated: true
                      unrated: null
                      preset: false
                      visibility: public
                      commitment: 6d097f3bfb760497bcf82e3676f38389085e12713bd0991279ceaa9bd8a760b3
                      created_at: '2026-12-31T02:58:11Z'
                      boards: 1
                      estimated_days: 33
                      host:
                        id: r8yadyj8kj3np5kbwt9g
                        name: marta
                        bot: false
                      host_rating: null
                      free_seats: 1
                      rematch_of: null
                      expires_at: '2027-01-14T02:58:11Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/join:
    post:
      operationId: join_game
      description: Joining again changes nothing. The game starts when its last seat
        fills.
      summary: Join a public game, or one of your club's
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: s17n77602cptv528vws6
                    variant: gin
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    status: active
                    version: 6
                    preset: false
                    rated: true
                    unrated: null
                    visibility: public
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:11Z'
                    ended: null
                    join_code: P4EJ94JN
                    invite_url: https://cards.example/join/P4EJ94JN
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: r8yadyj8kj3np5kbwt9g
                        name: marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 10
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player:
                        id: wzzhnyvdrj8ptnxe7wdm
                        name: ben
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 10
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 1
                      hand:
                      - 2h
                      - 2s
                      - 3c
                      - 4h
                      - 6d
                      - 8h
                      - 9h
                      - Qh
                      - Kc
                      - Kh
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood:
                        - 2h
                        - 2s
                        - 3c
                        - 4h
                        - 6d
                        - 8h
                        - 9h
                        - Qh
                        - Kc
                        - Kh
                        points: 64
                        exact: true
                      legal:
                      - type: pass
                        text: pass
                      - type: take
                        text: take
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn:
                      seat: 1
                      phase: offer
                      deadline: '2027-01-03T02:58:11Z'
                      seconds_left: 259200
                      paused: null
                    table:
                      deal: 1
                      stock: 31
                      discard:
                      - 9s
                      wild_rank: null
                      cut: null
                      knock_limit: 10
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: 6d097f3bfb760497bcf82e3676f38389085e12713bd0991279ceaa9bd8a760b3
                      entropy: rain on the window
                    traits:
                      summary: Draw or take a card and discard one, keeping your sets
                        and runs in hand. Knock when the cards outside them count
                        10 or less, and score the difference from your opponent, who
                        may lay off on your melds and undercut you. No deadwood at
                        all is gin.
                      lowest_wins: false
                      table_melds: false
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: true
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: pass
                        label: Pass
                        label_without_card: null
                        warning: null
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: knock
                        text: knocked and won
                        yours: You knocked and won
                      - outcome: undercut
                        text: undercut the knock
                        yours: You undercut the knock
                      - outcome: gin
                        text: went gin
                        yours: You went gin
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_full` | No seat is free. |
            | 409 | `seat_taken` | The seat that you asked for is taken. |
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            game_full: 409
            seat_taken: 409
            game_not_active: 409
            too_many_games: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: af97j7f1g4zcrc8g88a8
                    variant: rummy
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 100
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: active
                    version: 6
                    preset: true
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:11Z'
                    ended: null
                    join_code: Y6NQN9TC
                    invite_url: https://cards.example/join/Y6NQN9TC
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: r8yadyj8kj3np5kbwt9g
                        name: marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 3
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited: null
                      bot: easy
                      state: playing
                      cards: 3
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 0
                      hand:
                      - 6s
                      - 7s
                      - Qd
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood:
                        - 6s
                        - 7s
                        - Qd
                        points: 23
                        exact: true
                      legal:
                      - type: draw
                        text: draw
                      - type: take
                        text: take
                      - type: take
                        text: take meld 6s 7s 8s
                        melds:
                        - - 6s
                          - 7s
                          - 8s
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn:
                      seat: 0
                      phase: draw
                      deadline: '2027-01-03T02:58:11Z'
                      seconds_left: 259200
                      paused: null
                    table:
                      deal: 1
                      stock: 45
                      discard:
                      - 8s
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: aee77d681a9cb01e71307708de343df91de9d5e2a55aff78d68a6641c5b105b0
                      entropy: ''
                    traits:
                      summary: Draw or take a card, lay sets and runs on the table
                        or add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: meld
                        label: Meld
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            game_not_active: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/invitations:
    get:
      operationId: list_invitations
      description: Answer each with `POST /games/{game_id}/accept` or `/decline`.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: r17zxggy0m143d948srp
                      variant: rummy
                      options:
                        target: 10
                        deals: null
                        reshuffles: 2
                        scoring: winner
                        one_meld_per_turn: false
                        lay_off_needs_meld: false
                        ace_high: false
                        decks: 1
                        jokers: 0
                        swap_wilds: false
                      status: waiting
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: r8yadyj8kj3np5kbwt9g
                          name: marta
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player: null
                        invited:
                          id: wzzhnyvdrj8ptnxe7wdm
                          name: ben
                          bot: false
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      rated: false
                      unrated: null
                      preset: true
                      visibility: private
                      commitment: 2ba5d9d13e5ce7897f05022d0a4faf76fe669f019b700d3e0d73a6cf9d0d6443
                      created_at: '2026-12-31T02:58:11Z'
                      boards: 1
                      estimated_days: 7
                      host:
                        id: r8yadyj8kj3np5kbwt9g
                        name: marta
                        bot: false
                      host_rating: null
                      free_seats: 0
                      rematch_of: null
                      expires_at: '2027-01-14T02:58:11Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: r17zxggy0m143d948srp
                    variant: rummy
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 10
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: active
                    version: 6
                    preset: true
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:11Z'
                    ended: null
                    join_code: JDXNEC9D
                    invite_url: https://cards.example/join/JDXNEC9D
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: r8yadyj8kj3np5kbwt9g
                        name: marta
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 3
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player:
                        id: wzzhnyvdrj8ptnxe7wdm
                        name: ben
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 3
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: false
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 1
                      hand:
                      - 4c
                      - 9d
                      - Jh
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood:
                        - 4c
                        - 9d
                        - Jh
                        points: 23
                        exact: true
                      legal: []
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn:
                      seat: 0
                      phase: draw
                      deadline: '2027-01-03T02:58:11Z'
                      seconds_left: 259200
                      paused: null
                    table:
                      deal: 1
                      stock: 45
                      discard:
                      - 8s
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: 2ba5d9d13e5ce7897f05022d0a4faf76fe669f019b700d3e0d73a6cf9d0d6443
                      entropy: rain on the window
                    traits:
                      summary: Draw or take a card, lay sets and runs on the table
                        or add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: meld
                        label: Meld
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_full` | No seat is free. |
            | 409 | `seat_taken` | The seat that you asked for is taken. |
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            game_full: 409
            seat_taken: 409
            game_not_active: 409
            too_many_games: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/decline:
    post:
      operationId: decline_invitation
      description: A rematch or a private game for two is then cancelled. In others
        the seat is freed.
      summary: Give up the seat that is kept for you
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
      tags:
      - lobby
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            game_not_active: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/games/{game_id}/rematch:
    post:
      operationId: ask_rematch
      description: |-
        The first to ask gets 201 and a new game, to which the others are invited.

        Whoever asks later gets 200 and their seat in that same game. Once that game is finished
        too, this asks for a rematch of it. A match has one rematch, of as many boards: ask on any
        of its boards, once all are finished.

        A club's game has its rematch in the club while all of its players are members.
      summary: Offer a rematch of a finished game, or take up the one on offer
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: qfa3x7x1fp86xdpw9820
                    variant: rummy
                    match: null
                    club: null
                    tournament: null
                    challenge: null
                    options:
                      target: 10
                      deals: null
                      reshuffles: 2
                      scoring: winner
                      one_meld_per_turn: false
                      lay_off_needs_meld: false
                      ace_high: false
                      decks: 1
                      jokers: 0
                      swap_wilds: false
                    status: waiting
                    version: 1
                    preset: false
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T02:58:11Z'
                    ended: null
                    join_code: 9HYEFFV3
                    invite_url: https://cards.example/join/9HYEFFV3
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: wzzhnyvdrj8ptnxe7wdm
                        name: ben
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 0
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited:
                        id: r8yadyj8kj3np5kbwt9g
                        name: marta
                        bot: false
                      bot: null
                      state: playing
                      cards: 0
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 0
                      hand: []
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood: []
                        points: 0
                        exact: true
                      legal: []
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn: null
                    table:
                      deal: 0
                      stock: 0
                      discard: []
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: 258688a281b915ba78d7d2a0c8963558a4f82016fc070927fff1cfabda6f6889
                      entropy: rain on the window
                    traits:
                      summary: Draw or take a card, lay sets and runs on the table
                        or add to anyone's, and discard. The first to get rid of every
                        card scores what the others still hold, doubled if the whole
                        hand went down in one turn.
                      lowest_wins: false
                      table_melds: true
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: meld
                        label: Meld
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: out
                        text: went out
                        yours: You went out
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_full` | No seat is free. |
            | 409 | `seat_taken` | The seat that you asked for is taken. |
            | 409 | `game_not_active` | The game is not in the state that this needs: it has not begun, has begun, or is over. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
            | 409 | `game_not_finished` | The game is not over yet. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            game_full: 409
            seat_taken: 409
            game_not_active: 409
            too_many_games: 409
            game_not_finished: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: get_rematch
      description: For the game's players. It changes nothing.
      summary: Whether a rematch of your game is on offer or running
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
      tags:
      - lobby
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RematchState'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    status: offered
                    game: qfa3x7x1fp86xdpw9820
                    offered_by:
                      id: wzzhnyvdrj8ptnxe7wdm
                      name: ben
                      bot: false
                    accepted: false
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `forbidden`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/rematches:
    get:
      operationId: list_rematches
      description: One that you have accepted stays here until the others have too.
      summary: Rematches that wait for players, offered by you or to you, newest first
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: qfa3x7x1fp86xdpw9820
                      variant: rummy
                      options:
                        target: 10
                        deals: null
                        reshuffles: 2
                        scoring: winner
                        one_meld_per_turn: false
                        lay_off_needs_meld: false
                        ace_high: false
                        decks: 1
                        jokers: 0
                        swap_wilds: false
                      status: waiting
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: wzzhnyvdrj8ptnxe7wdm
                          name: ben
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player: null
                        invited:
                          id: r8yadyj8kj3np5kbwt9g
                          name: marta
                          bot: false
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      rated: false
                      unrated: null
                      preset: false
                      visibility: private
                      commitment: 258688a281b915ba78d7d2a0c8963558a4f82016fc070927fff1cfabda6f6889
                      created_at: '2026-12-31T02:58:11Z'
                      boards: 1
                      estimated_days: 7
                      host:
                        id: wzzhnyvdrj8ptnxe7wdm
                        name: ben
                        bot: false
                      host_rating: null
                      free_seats: 0
                      rematch_of: r17zxggy0m143d948srp
                      expires_at: '2027-01-14T02:58:11Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/matchmaking:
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    status: waiting
                    game: null
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    seats: 2
                    boards: 1
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    rating: 1500
                    window: 200
                    bot: medium
                    bot_at: '2026-12-31T02:59:11Z'
                    created_at: '2026-12-31T02:58:11Z'
                    expires_at: '2027-01-03T02:59:11Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `forbidden`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            too_many_games: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: get_matchmaking
      description: A search that ends without a game is not among your events, so
        ask here.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    status: waiting
                    game: null
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    seats: 2
                    boards: 1
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    rating: 1500
                    window: 200
                    bot: medium
                    bot_at: '2026-12-31T02:59:11Z'
                    created_at: '2026-12-31T02:58:11Z'
                    expires_at: '2027-01-03T02:59:11Z'
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    status: idle
                    game: null
                    variant: null
                    options: null
                    seats: null
                    boards: null
                    clock: null
                    rated: null
                    rating: null
                    window: null
                    bot: null
                    bot_at: null
                    created_at: null
                    expires_at: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/email/delivery:
    get:
      operationId: get_mail_delivery
      description: While `status` is `sending`, ask again in a few seconds.
      summary: Whether the mail server takes mail for your address
      tags:
      - notices
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MailDelivery'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    address: ines@example.org
                    confirmed: true
                    status: sent
                    detail: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/channels:
    get:
      operationId: get_channels
      description: 'Ask before you offer push or mail: a channel is off until the
        operator sets it up.'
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    channels:
                    - name: fcm
                      'on': true
                      detail: null
                      needs: []
                    - name: apns
                      'on': false
                      detail: This server is not set up to send pushes through Apple.
                      needs:
                      - MELDHOUSE_APNS_KEY
                    - name: web_push
                      'on': false
                      detail: This server is not set up to send pushes to browsers.
                      needs:
                      - MELDHOUSE_VAPID_KEY
                    vapid_public_key: null
                    kinds:
                    - your_turn
                    - time_low
                    - invited
                    - declined
                    - game_over
                    - new_message
                    - no_match
                    - report_settled
                    - sanctioned
                    - friend_asked
                    - club_news
                    - round_started
                    - tournament_news
                    - challenge_closed
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/devices:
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: bgvw4gdmty6adbd7s5mj
                    channel: fcm
                    name: ''
                    address: dQ4x:APA91bE-7k_2
                    sandbox: false
                    created_at: '2026-12-25T19:44:14Z'
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `channel_off` | This server is not set up for that channel. `GET /channels` says which are on. |
            | 409 | `device_in_use` | Another request is adding this device at the same moment. |
            | 409 | `too_many_receivers` | You have as many devices or webhooks as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            channel_off: 409
            device_in_use: 409
            too_many_receivers: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_devices
      description: Newest first. A device leaves the list when the token that added
        it is revoked.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: bgvw4gdmty6adbd7s5mj
                      channel: fcm
                      name: ''
                      address: dQ4x:APA91bE-7k_2
                      sandbox: false
                      created_at: '2026-12-25T19:44:14Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: dx2wj5dqvqpd1dbrt0eb
                      notice: 9zp52j47cayzny4y1st2
                      kind: test
                      game: null
                      text: Notices from Meldhouse reach you here.
                      phrase:
                        key: notice.test
                        args: {}
                      channel: fcm
                      receiver: bgvw4gdmty6adbd7s5mj
                      status: pending
                      attempts: 0
                      detail: null
                      created_at: '2026-12-25T19:44:14Z'
                      tried_at: null
                      next_attempt_at: '2026-12-25T19:44:14Z'
                    next: null
          description: Accepted.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `no_receivers` | You have no device, webhook or confirmed address to send it to. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            no_receivers: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/deliveries:
    get:
      operationId: list_deliveries
      description: |-
        There is a row for each notice and receiver, newest first.

        Use it to find out why a push or a mail did not arrive.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: dx2wj5dqvqpd1dbrt0eb
                      notice: 9zp52j47cayzny4y1st2
                      kind: test
                      game: null
                      text: Notices from Meldhouse reach you here.
                      phrase:
                        key: notice.test
                        args: {}
                      channel: fcm
                      receiver: bgvw4gdmty6adbd7s5mj
                      status: pending
                      attempts: 0
                      detail: null
                      created_at: '2026-12-25T19:44:14Z'
                      tried_at: null
                      next_attempt_at: '2026-12-25T19:44:14Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/devices/{device_id}:
    delete:
      operationId: remove_device
      description: The device stays signed in. To sign it out too, revoke its token.
      summary: Stop pushes to a device
      parameters:
      - in: path
        name: device_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The device's `id`.
      tags:
      - notices
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/webhooks:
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: xdfar3z3cvn8vsgjxeax
                    url: https://hooks.example/meldhouse
                    created_at: '2026-12-25T19:44:14Z'
                    secret: whsec_0j...
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `too_many_receivers` | You have as many devices or webhooks as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            too_many_receivers: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_webhooks
      description: Newest first, without their secrets.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: xdfar3z3cvn8vsgjxeax
                      url: https://hooks.example/meldhouse
                      created_at: '2026-12-25T19:44:14Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/webhooks/{webhook_id}:
    delete:
      operationId: remove_webhook
      description: Notices that still wait for it are cancelled.
      summary: Remove a webhook
      parameters:
      - in: path
        name: webhook_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The webhook's `id`.
      tags:
      - notices
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: The last `seq` you have.
      - in: path
        name: deal
        schema:
          type: integer
        required: true
        description: The deal's number, from 1.
      - in: path
        name: game_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The game's `id`.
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
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    deal: 1
                    frames:
                    - seq: 6
                      seat: null
                      move: null
                      events:
                      - seq: 3
                        type: deal_started
                        deal: 1
                        seat: 0
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards: []
                        count: null
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: Deal 1 began, with Marta to play first.
                        phrase:
                          key: event.deal_started
                          args:
                            who: Marta
                            deal: '1'
                      - seq: 4
                        type: dealt
                        deal: 1
                        seat: 0
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards:
                        - 6s
                        - 7s
                        - Qd
                        count: 3
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: Marta was dealt 6s 7s Qd.
                        phrase:
                          key: event.dealt
                          args:
                            who: Marta
                            cards: 6s 7s Qd
                      - seq: 5
                        type: dealt
                        deal: 1
                        seat: 1
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards: []
                        count: 3
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: Ben was dealt three cards.
                        phrase:
                          key: event.dealt.hidden
                          args:
                            who: Ben
                            count: '3'
                            number: three
                      turn:
                        seat: 0
                        phase: draw
                      seats:
                      - seat: 0
                        team: 0
                        state: playing
                        cards: 3
                        total: 0
                        opened: false
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        state: playing
                        cards: 3
                        total: 0
                        opened: false
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      hands:
                      - - 6s
                        - 7s
                        - Qd
                      - - 4c
                        - 9d
                        - Jh
                      table:
                        deal: 1
                        stock: 45
                        discard:
                        - 8s
                        wild_rank: null
                        cut: null
                        knock_limit: null
                        contract: null
                        frozen: null
                        melds: []
                    - seq: 11
                      seat: 0
                      move: take; meld 6s 7s 8s; discard Qd
                      events:
                      - seq: 7
                        type: took
                        deal: 1
                        seat: 0
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards:
                        - 8s
                        count: 1
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: Marta took 8s from the pile.
                        phrase:
                          key: event.took
                          args:
                            who: Marta
                            cards: 8s
                      - seq: 8
                        type: melded
                        deal: 1
                        seat: 0
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards:
                        - 6s
                        - 7s
                        - 8s
                        count: null
                        melds:
                        - - 6s
                          - 7s
                          - 8s
                        meld_ids:
                        - 1
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: Marta melded 6s 7s 8s.
                        phrase:
                          key: event.melded
                          args:
                            who: Marta
                            melds: 6s 7s 8s
                      - seq: 9
                        type: discarded
                        deal: 1
                        seat: 0
                        by: player
                        at: '2026-12-31T02:58:10Z'
                        cards:
                        - Qd
                        count: null
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: Marta discarded Qd.
                        phrase:
                          key: event.discarded
                          args:
                            who: Marta
                            cards: Qd
                      turn: null
                      seats:
                      - seat: 0
                        team: 0
                        state: playing
                        cards: 0
                        total: 46
                        opened: true
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        state: playing
                        cards: 3
                        total: 0
                        opened: false
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      hands:
                      - []
                      - - 4c
                        - 9d
                        - Jh
                      table:
                        deal: 1
                        stock: 45
                        discard:
                        - Qd
                        wild_rank: null
                        cut: null
                        knock_limit: null
                        contract: null
                        frozen: null
                        melds:
                        - id: 1
                          seat: 0
                          kind: run
                          cards:
                          - 6s
                          - 7s
                          - 8s
                          laid_by:
                          - 0
                          - 0
                          - 0
                          complete: null
                          natural: null
                    next: null
                    score:
                      deal: 1
                      outcome: rummy
                      winner: 0
                      points:
                      - 46
                      - 0
                      totals:
                      - 46
                      - 0
                      hands:
                      - []
                      - - 4c
                        - 9d
                        - Jh
                      melds:
                      - id: 1
                        seat: 0
                        kind: run
                        cards:
                        - 6s
                        - 7s
                        - 8s
                        laid_by:
                        - 0
                        - 0
                        - 0
                        complete: null
                        natural: null
                      layouts: []
                      items:
                      - seat: 0
                        code: hands
                        text: Cards in the other hands
                        points: 23
                        phrase:
                          key: score.other_hands
                          args: {}
                      - seat: 0
                        code: rummy
                        text: Doubled for rummy
                        points: 23
                        phrase:
                          key: score.rummy_doubled
                          args: {}
                      wild_rank: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `deal_not_finished` | That deal is not over yet. |
            | 409 | `game_sealed` | The game belongs to a daily challenge that is still open, whose cards are secret. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            deal_not_finished: 409
            game_sealed: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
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
        description: The game's `id`.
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
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    seat: 0
                    ready: false
                    deals: []
          description: Some deals are still being reviewed. Ask again.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `forbidden`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `game_sealed` | The game belongs to a daily challenge that is still open, whose cards are secret. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            game_sealed: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: |-
            Failed. Common codes: `server_error`, `unavailable`.

            | Status | Code | Meaning |
            |---|---|---|
            | 500 | `game_damaged` | The server cannot read this one game. Trying again will not help. |
          x-codes:
            server_error: 500
            game_damaged: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/players/{player_id}:
    get:
      operationId: get_player
      description: Anyone may look, with no token. Guests have profiles too.
      summary: A player's statistics, ratings and cost a deal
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: pvrt3g598gsmfsbbqx5b
                    name: marta
                    username: marta
                    bot: false
                    created_at: '2026-12-31T06:33:10Z'
                    on_vacation: false
                    games: 0
                    wins: 0
                    statistics: []
                    ratings:
                    - variant: rummy
                      rating: 1642
                      deviation: 88
                      games: 24
                      provisional: false
                      counted_games: 24
                    costs: []
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/players/{player_id}/games:
    get:
      operationId: list_player_games
      description: A match is one row. Private games are listed only to those who
        played in them.
      summary: A player's games, by their end or else their start, newest first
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: 0x4ewfcpeh553wps4gby
                      variant: rummy
                      match: null
                      club: null
                      tournament: null
                      challenge: null
                      options:
                        target: 10
                        deals: null
                        reshuffles: 2
                        scoring: winner
                        one_meld_per_turn: false
                        lay_off_needs_meld: false
                        ace_high: false
                        decks: 1
                        jokers: 0
                        swap_wilds: false
                      status: finished
                      version: 11
                      deal: 1
                      rated: false
                      unrated: null
                      visibility: public
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      created_at: '2026-12-31T06:33:11Z'
                      ended:
                        at: '2026-12-31T06:33:11Z'
                        reason: completed
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: pvrt3g598gsmfsbbqx5b
                          name: marta
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 46
                        timeouts: 0
                        bank_seconds: 0
                        opened: true
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player:
                          id: d7dbthj6xa6vj7y5r28t
                          name: ben
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 3
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: false
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      your_seat: null
                      turn: null
                      winners:
                      - 0
                      ranking:
                      - 1
                      - 2
                      aborted: false
                      damaged: false
                      last_event:
                        seq: 11
                        type: game_ended
                        deal: 1
                        seat: null
                        by: player
                        at: '2026-12-31T06:33:11Z'
                        cards: []
                        count: null
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals:
                        - 46
                        - 0
                        winners:
                        - 0
                        text: The game is over. marta won.
                        phrase:
                          key: event.game_ended
                          args:
                            winners: marta
                            count: '1'
                      unread_messages: 0
                      seen: null
                      player_seat: 0
                      rating_change: null
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/leaderboards/{variant}:
    get:
      operationId: get_leaderboard
      description: Each variant has ratings of its own. Banned players and bot accounts
        are left out.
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
        description: A variant's `key`, such as `gin`.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - rank: 1
                      player:
                        id: pvrt3g598gsmfsbbqx5b
                        name: marta
                        bot: false
                      rating: 1642
                      deviation: 88
                      games: 24
                      provisional: false
                    - rank: 2
                      player:
                        id: d7dbthj6xa6vj7y5r28t
                        name: ben
                        bot: false
                      rating: 1481
                      deviation: 170
                      games: 6
                      provisional: true
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/opponents:
    get:
      operationId: list_opponents
      description: |-
        The latest first, from your last 200 games and matches that started.

        Deleted accounts, and players across a block, are left out.
      summary: Those with whom you have played lately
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
      - friends
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpponentPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - player:
                        id: v27r532pcsrn8fw1avn8
                        name: ben
                        bot: false
                      state: none
                      met_at: '2026-12-31T02:50:13Z'
                      score:
                        wins: 1
                        draws: 0
                        losses: 0
                    next: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/friends/{player_id}:
    put:
      operationId: add_friend
      description: Two who ask each other are friends. Sending it again changes nothing.
      summary: Ask a player to be your friend, or accept their request
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        description: A player's id, or their username.
        required: true
      tags:
      - friends
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Friend'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: v27r532pcsrn8fw1avn8
                      name: ben
                      bot: false
                    state: asked
                    since: '2026-12-31T02:50:13Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | One of you blocks the other. |
            | 409 | `too_many_friends` | You have as many friends and open requests as you may. |
            | 409 | `too_many_friend_requests` | As many of your requests are open as may be. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_many_friends: 409
            too_many_friend_requests: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: get_friend
      description: '`state` is `none` if you are not friends, and neither of you has
        asked.'
      summary: How you stand with one player
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        description: A player's id, or their username.
        required: true
      tags:
      - friends
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Friend'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: b7q8g8hv5p8mz29aqmtd
                      name: ada
                      bot: false
                    state: asking
                    since: '2026-12-31T02:50:13Z'
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: remove_friend
      description: It succeeds even if there was none. The other player gets no notice.
      summary: End a friendship, or withdraw or decline a request
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
        description: A player's id, or their username.
        required: true
      tags:
      - friends
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/friends:
    get:
      operationId: list_friends
      description: Newest first. To invite a friend, give their id in `invite` of
        `POST /games`.
      summary: Your friends, and open requests in both directions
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
        name: state
        schema:
          type: string
        description: 'One of: asked, asking, friends.'
      tags:
      - friends
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListedFriendPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - player:
                        id: b7q8g8hv5p8mz29aqmtd
                        name: ada
                        bot: false
                      state: asking
                      since: '2026-12-31T02:50:13Z'
                      score:
                        wins: 0
                        draws: 0
                        losses: 1
                    next: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/players/{player_id}/versus/{other_id}:
    get:
      operationId: get_versus
      description: |-
        A match counts once. Stacked, aborted and annulled games do not count.

        A game that is not public counts only if you played in it.
      summary: The score between two players, for each variant
      parameters:
      - in: path
        name: other_id
        schema:
          type: string
        description: The other player's id, or their username.
        required: true
      - in: path
        name: player_id
        schema:
          type: string
        description: A player's id, or their username.
        required: true
      tags:
      - friends
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Versus'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: b7q8g8hv5p8mz29aqmtd
                      name: ada
                      bot: false
                    other:
                      id: v27r532pcsrn8fw1avn8
                      name: ben
                      bot: false
                    games: 1
                    wins: 1
                    draws: 0
                    losses: 0
                    variants:
                    - variant: gin
                      games: 1
                      wins: 1
                      draws: 0
                      losses: 0
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs:
    post:
      operationId: create_club
      description: You are its owner. Send `invite_url` to those who should join.
      summary: Found a club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubNameRequest'
            examples:
              AClub:
                value:
                  name: Thursday Rummy
                summary: A club
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: s1mc86serfw657bd5mph
                    name: Thursday Rummy
                    role: owner
                    members: 1
                    join_code: GD66DCRWJTAFRGHT
                    invite_url: https://cards.example/#/clubs/join/GD66DCRWJTAFRGHT
                    created_at: '2026-12-31T03:07:02Z'
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `too_many_clubs` | You belong to as many clubs as you may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            muted: 403
            too_many_clubs: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_clubs
      description: They come in the order in which you joined them. No route lists
        other people's clubs.
      summary: Your clubs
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
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubViewPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: s1mc86serfw657bd5mph
                      name: Friday Rummy
                      role: owner
                      members: 2
                      join_code: M9E6JV6DDCR337RX
                      invite_url: https://cards.example/#/clubs/join/M9E6JV6DDCR337RX
                      created_at: '2026-12-31T03:07:02Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/club-invites/{code}:
    get:
      operationId: get_club_invite
      description: No token is needed. It names no member.
      summary: The club that a code would let you join
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
        description: A game's `join_code`, in any letter case.
      tags:
      - clubs
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubInvite'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    name: Thursday Rummy
                    members: 1
                    club: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/join:
    post:
      operationId: join_club
      description: Joining again changes nothing.
      summary: Join a club by its code
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinClubRequest'
            examples:
              ACodeAsItWasReadOut:
                value:
                  code: kx7m-4qpd-a3cw-9hte
                summary: A code as it was read out
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: s1mc86serfw657bd5mph
                    name: Thursday Rummy
                    role: member
                    members: 2
                    join_code: null
                    invite_url: null
                    created_at: '2026-12-31T03:07:02Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `club_full` | The club has as many members as it may. |
            | 409 | `too_many_clubs` | You belong to as many clubs as you may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            not_found: 404
            club_full: 409
            too_many_clubs: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}:
    patch:
      operationId: rename_club
      description: For the owner.
      summary: Rename your club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubNameRequest'
            examples:
              AnotherDay:
                value:
                  name: Friday Rummy
                summary: Another day
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: s1mc86serfw657bd5mph
                    name: Friday Rummy
                    role: owner
                    members: 3
                    join_code: GD66DCRWJTAFRGHT
                    invite_url: https://cards.example/#/clubs/join/GD66DCRWJTAFRGHT
                    created_at: '2026-12-31T03:07:02Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club does not allow it, or guests may not write on this server. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: get_club
      description: To anyone but a member, this and every route below it answer as
        for no club.
      summary: A club
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: s1mc86serfw657bd5mph
                    name: Friday Rummy
                    role: member
                    members: 2
                    join_code: null
                    invite_url: null
                    created_at: '2026-12-31T03:07:02Z'
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/invite:
    post:
      operationId: replace_club_invite
      description: For organisers. The old code and link stop working at once, and
        members stay.
      summary: Replace a club's invite link
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: s1mc86serfw657bd5mph
                    name: Friday Rummy
                    role: owner
                    members: 3
                    join_code: XX4TTJD99DNTEDEC
                    invite_url: https://cards.example/#/clubs/join/XX4TTJD99DNTEDEC
                    created_at: '2026-12-31T03:07:02Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club does not allow it, or guests may not write on this server. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/members/{member}:
    delete:
      operationId: remove_club_member
      description: |-
        Organisers may remove members, and the owner may remove organisers too.

        The club's invite link is replaced, so that the old one does not let them back in. To name
        yourself is to leave, which keeps the link.
      summary: Remove a member
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: member
        schema:
          type: string
        description: A member's player id, or their username.
        required: true
      tags:
      - clubs
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/members/{member}/role:
    put:
      operationId: set_club_role
      description: For the owner, who becomes an organiser on making someone else
        the owner.
      summary: Give a member a role, or hand the club over
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: member
        schema:
          type: string
        description: A member's player id, or their username.
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubRoleRequest'
            examples:
              AnOrganiser:
                value:
                  role: organiser
                summary: An organiser
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: d13mmgyt0ht9d84j2p6b
                      name: ben
                      bot: false
                    role: organiser
                    joined_at: '2026-12-31T03:07:02Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club does not allow it, or guests may not write on this server. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/members:
    get:
      operationId: list_club_members
      description: |-
        The owner, then organisers, then the others, each in the order in which they joined.

        That is also the order in which they would inherit the club.
      summary: A club's members
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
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
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMemberPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - player:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      role: owner
                      joined_at: '2026-12-31T03:07:02Z'
                    - player:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      role: organiser
                      joined_at: '2026-12-31T03:07:02Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/notices:
    post:
      operationId: post_club_notice
      description: Any member may post. If an organiser does, the other members are
        notified.
      summary: Put a notice on a club's board
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubNoticeRequest'
            examples:
              ANotice:
                value:
                  text: The winter league starts on Monday.
                summary: A notice
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubNoticeView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: qd2ee2ex4vhw2nf9j898
                    club: s1mc86serfw657bd5mph
                    player:
                      id: r2f3wngb0744v6q8zwap
                      name: ada
                      bot: false
                    text: The winter league starts on Monday.
                    at: '2026-12-31T03:07:02Z'
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club does not allow it, or guests may not write on this server. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_club_notices
      description: Notices across a block are left out.
      summary: A club's notice board, newest first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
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
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubNoticeViewPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: qd2ee2ex4vhw2nf9j898
                      club: s1mc86serfw657bd5mph
                      player:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      text: The winter league starts on Monday.
                      at: '2026-12-31T03:07:02Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/notices/{notice_id}:
    delete:
      operationId: remove_club_notice
      description: For its writer and for organisers.
      summary: Take a notice down
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: notice_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The notice's `id`.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club does not allow it, or guests may not write on this server. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/presets:
    post:
      operationId: create_club_preset
      description: For organisers. The terms are checked as those of a new game are.
      summary: Keep house rules under a name
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubPresetRequest'
            examples:
              AMatchOfGin:
                value:
                  name: League night
                  variant: gin
                  boards: 4
                summary: A match of gin
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPreset'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    seats: 2
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    id: 0djaehbs02zhbkrc3zn1
                    name: League night
                    chosen_options: {}
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
            | 409 | `too_many_presets` | The club keeps as many presets as it may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            too_many_presets: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_club_presets
      description: '`POST /clubs/{club_id}/games` creates a game from one.'
      summary: A club's house rules, oldest first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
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
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPresetPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - variant: gin
                      options:
                        target: 100
                        deals: null
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      seats: 2
                      boards: 4
                      clock:
                        turn_seconds: 86400
                        on_timeout: autoplay
                        bank_seconds: 0
                      rated: false
                      id: 0djaehbs02zhbkrc3zn1
                      name: League night
                      chosen_options: {}
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/presets/{preset_id}:
    put:
      operationId: replace_club_preset
      description: For organisers. Games and pairings that were made from it keep
        their terms.
      summary: Replace a preset's name and terms
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: preset_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The preset's `id`.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubPresetRequest'
            examples:
              AtADayATurn:
                value:
                  name: League night
                  variant: gin
                  boards: 4
                  clock:
                    turn_seconds: 86400
                summary: At a day a turn
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPreset'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    seats: 2
                    boards: 4
                    clock:
                      turn_seconds: 86400
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    id: 0djaehbs02zhbkrc3zn1
                    name: League night
                    chosen_options: {}
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: delete_club_preset
      description: For organisers. Games and pairings that were made from it go on.
      summary: Delete a preset
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: preset_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The preset's `id`.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/games:
    post:
      operationId: create_club_game
      description: Members may join and watch it. For other terms, send `club` to
        `POST /games`.
      summary: Create a game from one of a club's presets
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubGameRequest'
            examples:
              ByThePreset'sName:
                value:
                  preset: League night
                summary: By the preset's name
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: a1zbsj9tt8yfqaqwgae3
                    variant: gin
                    match:
                      id: a1zbsj9tt8yfqaqwgae3
                      board: 1
                      boards: 4
                    club: s1mc86serfw657bd5mph
                    tournament: null
                    challenge: null
                    options:
                      target: null
                      deals: 1
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    status: waiting
                    version: 1
                    preset: false
                    rated: false
                    unrated: null
                    visibility: club
                    clock:
                      turn_seconds: 86400
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T03:07:03Z'
                    ended: null
                    join_code: GRTQ7MGE
                    invite_url: https://cards.example/join/GRTQ7MGE
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 0
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited: null
                      bot: null
                      state: playing
                      cards: 0
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 0
                      hand: []
                      drawn: []
                      arrangement:
                        melds: []
                        deadwood: []
                        points: 0
                        exact: true
                      legal: []
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn: null
                    table:
                      deal: 0
                      stock: 0
                      discard: []
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: ba805fc63d0e31b755144f83b3055fd54985bf5838f823fb983584b46821dc83
                      entropy: ''
                    traits:
                      summary: 'Draw or take a card and discard one, keeping your
                        sets and runs in hand. Knock when the cards outside them count
                        10 or less, and score the difference from your opponent, who
                        may lay off on your melds and undercut you. No deadwood at
                        all is gin. This is board 1 of a match: one deal, whose points
                        count towards the match''s totals.'
                      lowest_wins: false
                      table_melds: false
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: true
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: pass
                        label: Pass
                        label_without_card: null
                        warning: null
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: knock
                        text: knocked and won
                        yours: You knocked and won
                      - outcome: undercut
                        text: undercut the knock
                        yours: You undercut the knock
                      - outcome: gin
                        text: went gin
                        yours: You went gin
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_many_games: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_club_games
      description: |-
        A private game is listed only to its players.

        A match is one row: its first board, with the `status`, totals and result of the whole.
      summary: A club's games, newest first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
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
        name: status
        schema:
          type: string
        description: '`waiting`, `active` or `finished`; by default all three.'
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: a1zbsj9tt8yfqaqwgae3
                      variant: gin
                      match:
                        id: a1zbsj9tt8yfqaqwgae3
                        board: 1
                        boards: 4
                      club: s1mc86serfw657bd5mph
                      tournament: null
                      challenge: null
                      options:
                        target: null
                        deals: 1
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      status: waiting
                      version: 1
                      deal: 0
                      rated: false
                      unrated: null
                      visibility: club
                      clock:
                        turn_seconds: 86400
                        on_timeout: autoplay
                        bank_seconds: 0
                      created_at: '2026-12-31T03:07:03Z'
                      ended: null
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: d13mmgyt0ht9d84j2p6b
                          name: ben
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player: null
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      your_seat: null
                      turn: null
                      winners: []
                      ranking: []
                      aborted: false
                      damaged: false
                      last_event:
                        seq: 1
                        type: created
                        deal: 0
                        seat: 0
                        by: player
                        at: '2026-12-31T03:07:03Z'
                        cards: []
                        count: null
                        melds: []
                        meld_ids: []
                        onto: null
                        outcome: null
                        points: []
                        totals: []
                        winners: []
                        text: ben created the game.
                        phrase:
                          key: event.created
                          args:
                            who: ben
                      unread_messages: 0
                      seen: null
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/lobby:
    get:
      operationId: list_club_lobby
      description: Take a seat with `POST /games/{game_id}/join`. Games across a block
        are left out.
      summary: A club's games with a free seat, newest first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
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
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenGamePage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: a1zbsj9tt8yfqaqwgae3
                      variant: gin
                      options:
                        target: null
                        deals: 1
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      status: waiting
                      clock:
                        turn_seconds: 86400
                        on_timeout: autoplay
                        bank_seconds: 0
                      seats:
                      - seat: 0
                        team: 0
                        player:
                          id: d13mmgyt0ht9d84j2p6b
                          name: ben
                          bot: false
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player: null
                        invited: null
                        bot: null
                        state: playing
                        cards: 0
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      rated: false
                      unrated: null
                      preset: false
                      visibility: club
                      commitment: ba805fc63d0e31b755144f83b3055fd54985bf5838f823fb983584b46821dc83
                      created_at: '2026-12-31T03:07:03Z'
                      boards: 4
                      estimated_days: 9
                      host:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      host_rating: null
                      free_seats: 1
                      rematch_of: null
                      expires_at: '2027-01-14T03:07:03Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/pairings:
    post:
      operationId: pair_club_members
      description: For organisers. The players are notified, and each must accept,
        even the organiser.
      summary: Propose a game to some members
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubPairingRequest'
            examples:
              AGameOfGin:
                value:
                  players:
                  - ada
                  - ben
                  variant: gin
                summary: A game of gin
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPairing'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    seats: 2
                    boards: 1
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    id: b40sbsbk8a4pyfmv4m3h
                    club: s1mc86serfw657bd5mph
                    organiser:
                      id: r2f3wngb0744v6q8zwap
                      name: ada
                      bot: false
                    players:
                    - player:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      answer: none
                    - player:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      answer: none
                    status: waiting
                    game: null
                    created_at: '2026-12-31T03:07:03Z'
                    expires_at: '2027-01-14T03:07:03Z'
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
            | 409 | `too_many_pairings` | The club has as many waiting pairings as it may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_many_pairings: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_club_pairings
      description: Organisers see them all, and other members their own.
      summary: A club's pairings, newest first
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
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
        name: status
        schema:
          type: string
        description: '`waiting`: only those that still wait.'
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPairingPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - variant: gin
                      options:
                        target: 100
                        deals: null
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      seats: 2
                      boards: 1
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      rated: false
                      id: b40sbsbk8a4pyfmv4m3h
                      club: s1mc86serfw657bd5mph
                      organiser:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      players:
                      - player:
                          id: r2f3wngb0744v6q8zwap
                          name: ada
                          bot: false
                        answer: accepted
                      - player:
                          id: d13mmgyt0ht9d84j2p6b
                          name: ben
                          bot: false
                        answer: accepted
                      status: started
                      game: 5k49z9hryg30v27xmq5j
                      created_at: '2026-12-31T03:07:03Z'
                      expires_at: '2027-01-14T03:07:03Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/pairings:
    get:
      operationId: list_my_pairings
      description: From all of your clubs. One that you have accepted stays until
        the others answer.
      summary: The pairings of yours that wait for an answer, newest first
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
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPairingPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - variant: gin
                      options:
                        target: 100
                        deals: null
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      seats: 2
                      boards: 1
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      rated: false
                      id: b40sbsbk8a4pyfmv4m3h
                      club: s1mc86serfw657bd5mph
                      organiser:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      players:
                      - player:
                          id: r2f3wngb0744v6q8zwap
                          name: ada
                          bot: false
                        answer: none
                      - player:
                          id: d13mmgyt0ht9d84j2p6b
                          name: ben
                          bot: false
                        answer: none
                      status: waiting
                      game: null
                      created_at: '2026-12-31T03:07:03Z'
                      expires_at: '2027-01-14T03:07:03Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/pairings/{pairing_id}/accept:
    post:
      operationId: accept_club_pairing
      description: The last acceptance starts the `game`. Accepting again changes
        nothing.
      summary: Agree to play a pairing
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: pairing_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The pairing's `id`.
      tags:
      - clubs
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
                $ref: '#/components/schemas/ClubPairing'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    seats: 2
                    boards: 1
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    id: b40sbsbk8a4pyfmv4m3h
                    club: s1mc86serfw657bd5mph
                    organiser:
                      id: r2f3wngb0744v6q8zwap
                      name: ada
                      bot: false
                    players:
                    - player:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      answer: accepted
                    - player:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      answer: accepted
                    status: started
                    game: 5k49z9hryg30v27xmq5j
                    created_at: '2026-12-31T03:07:03Z'
                    expires_at: '2027-01-14T03:07:03Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
            | 409 | `pairing_not_waiting` | The pairing has started, or was declined, withdrawn or left to expire. |
            | 409 | `player_unavailable` | Another of the pairing's players cannot start a game just now. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            pairing_not_waiting: 409
            player_unavailable: 409
            too_many_games: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/pairings/{pairing_id}/decline:
    post:
      operationId: decline_club_pairing
      description: That ends it for everyone. Until the game starts, you may decline
        after accepting.
      summary: Refuse a pairing
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: pairing_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The pairing's `id`.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPairing'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    seats: 2
                    boards: 1
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    id: 905m0bsjj89fm7efv25v
                    club: s1mc86serfw657bd5mph
                    organiser:
                      id: r2f3wngb0744v6q8zwap
                      name: ada
                      bot: false
                    players:
                    - player:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      answer: none
                    - player:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      answer: declined
                    status: declined
                    game: null
                    created_at: '2026-12-31T03:07:03Z'
                    expires_at: '2027-01-14T03:07:03Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
            | 409 | `pairing_not_waiting` | The pairing has started, or was declined, withdrawn or left to expire. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            forbidden: 403
            not_found: 404
            pairing_not_waiting: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/pairings/{pairing_id}/cancel:
    post:
      operationId: cancel_club_pairing
      description: For any of the club's organisers.
      summary: Withdraw a pairing that still waits
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: pairing_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The pairing's `id`.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPairing'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    seats: 2
                    boards: 1
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    id: 10js50xtwyc1223dzjt0
                    club: s1mc86serfw657bd5mph
                    organiser:
                      id: r2f3wngb0744v6q8zwap
                      name: ada
                      bot: false
                    players:
                    - player:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      answer: none
                    - player:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      answer: none
                    status: cancelled
                    game: null
                    created_at: '2026-12-31T03:07:03Z'
                    expires_at: '2027-01-14T03:07:03Z'
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
            | 409 | `pairing_not_waiting` | The pairing has started, or was declined, withdrawn or left to expire. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            pairing_not_waiting: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/standings:
    get:
      operationId: get_club_standings
      description: |-
        It counts the club's finished games, those of its tournaments too, and a match once.

        Games with built-in bots, and stacked, aborted and annulled ones, are left out. Of equal
        scores, the one from fewer games is better. Members who have not played come last, and
        bot accounts are not ranked.
      summary: A club's members, best first
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: How many rows to pass over.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: query
        name: days
        schema:
          type: integer
          minimum: 1
          maximum: 3660
        description: Count only the games that ended in this many days before now.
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
        description: Count only this variant.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubStandingPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - rank: 1
                      player:
                        id: r2f3wngb0744v6q8zwap
                        name: ada
                        bot: false
                      score: 1.0
                      games: 1
                      wins: 1
                      draws: 0
                      losses: 0
                    - rank: 2
                      player:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      score: 0.0
                      games: 1
                      wins: 0
                      draws: 0
                      losses: 1
                    next: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/standings/{member}:
    get:
      operationId: get_club_head_to_head
      description: It counts the same games as the standings. The most often met come
        first.
      summary: A member's score against each other member
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: How many rows to pass over.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: query
        name: days
        schema:
          type: integer
          minimum: 1
          maximum: 3660
        description: Count only the games that ended in this many days before now.
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      - in: path
        name: member
        schema:
          type: string
        description: A member's player id, or their username.
        required: true
      - in: query
        name: variant
        schema:
          type: string
        description: Count only this variant.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubRivalryPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - opponent:
                        id: d13mmgyt0ht9d84j2p6b
                        name: ben
                        bot: false
                      games: 1
                      wins: 1
                      draws: 0
                      losses: 0
                    next: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/leave:
    post:
      operationId: leave_club
      description: |-
        Your running games play on, and you leave those of the club's that still wait.

        An owner's club passes to the next in its list of members. The last to leave closes it.
      summary: Leave a club
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/close:
    post:
      operationId: close_club
      description: |-
        For the owner. Its members, notices, presets and pairings are forgotten.

        Its waiting games are cancelled. Running ones play on, and only their players see them.
      summary: Close your club for good
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - clubs
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Your role in the club, a block, or being a guest does not allow it. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments:
    post:
      operationId: create_tournament
      description: You organise it, and play only if you join. In a club, you must
        be an organiser.
      summary: Create a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentRequest'
            examples:
              ASwissOfGinMatches:
                value:
                  name: Spring Swiss
                  variant: gin
                  format: swiss
                  boards: 4
                summary: A Swiss of gin matches
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: aqh5qzm9mewr9z99g2vg
                    name: Spring Swiss
                    format: swiss
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    allow_bots: false
                    club: null
                    organiser:
                      id: 69w8ye93ept5bmewgfn6
                      name: ada
                      bot: false
                    status: waiting
                    round: 0
                    rounds: null
                    round_days: 365
                    round_ends_at: null
                    entrants: 0
                    max_entrants: 256
                    your_state: null
                    created_at: '2026-12-31T03:55:25Z'
                    starts_at: null
                    ended_at: null
                    end_reason: null
                    you_organise: true
                    tie_breaks:
                    - buchholz
                    - sonneborn_berger
                    - wins
                    pairings: []
                    dealing: 0
                    standings: []
                    winners: []
                    rulings: 0
                    commitment: fcace9f39551b7cccf91c801d4e823d9724fdf89efc9bb533f0c16a788abdff6
                    seed: null
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Only an organiser may do this, the staff have ruled on that pairing, or you are not among those who may join. |
            | 409 | `too_many_tournaments` | You organise, or play in, as many unfinished tournaments as you may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            too_many_tournaments: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_tournaments
      description: |-
        The open ones and those of your clubs: first the waiting, then the running, then the
        rest, and within each the newest first. It needs a token only for `club` and `mine`.
      summary: The tournaments that you can see
      parameters:
      - in: query
        name: club
        schema:
          type: string
        description: Only those of this club of yours.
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
        name: mine
        schema:
          type: boolean
        description: Only those that you joined or created.
      - in: query
        name: status
        schema:
          type: string
        description: 'One of: waiting, active, finished, cancelled.'
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: aqh5qzm9mewr9z99g2vg
                      name: Spring Swiss
                      format: swiss
                      variant: gin
                      options:
                        target: 100
                        deals: null
                        knock_limit: 10
                        gin_bonus: 25
                        undercut_bonus: 25
                        big_gin_bonus: 31
                        oklahoma: false
                        game_bonus: 0
                        box_bonus: 0
                      boards: 4
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      rated: false
                      allow_bots: false
                      club: null
                      organiser:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      status: active
                      round: 1
                      rounds: 2
                      round_days: 365
                      round_ends_at: '2027-12-31T03:55:26Z'
                      entrants: 3
                      max_entrants: 256
                      your_state: playing
                      created_at: '2026-12-31T03:55:25Z'
                      starts_at: null
                      ended_at: null
                      end_reason: null
                    next: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/join:
    post:
      operationId: join_tournament
      description: Only before the start. Joining again changes nothing but your entropy.
      summary: Join a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentJoinRequest'
            examples:
              WithYourOwnPartOfTheShuffle:
                value:
                  entropy: maple
                summary: With your own part of the shuffle
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: aqh5qzm9mewr9z99g2vg
                    name: Spring Swiss
                    format: swiss
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    allow_bots: false
                    club: null
                    organiser:
                      id: 69w8ye93ept5bmewgfn6
                      name: ada
                      bot: false
                    status: waiting
                    round: 0
                    rounds: null
                    round_days: 365
                    round_ends_at: null
                    entrants: 1
                    max_entrants: 256
                    your_state: playing
                    created_at: '2026-12-31T03:55:25Z'
                    starts_at: null
                    ended_at: null
                    end_reason: null
                    you_organise: false
                    tie_breaks:
                    - buchholz
                    - sonneborn_berger
                    - wins
                    pairings: []
                    dealing: 0
                    standings:
                    - rank: 1
                      player:
                        id: xy1eq0xfs1s4a7jz5b8f
                        name: ben
                        bot: false
                      score: 0.0
                      tie_breaks:
                      - 0
                      - 0
                      - 0
                      seed: null
                      state: playing
                    winners: []
                    rulings: 0
                    commitment: fcace9f39551b7cccf91c801d4e823d9724fdf89efc9bb533f0c16a788abdff6
                    seed: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Only an organiser may do this, the staff have ruled on that pairing, or you are not among those who may join. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
            | 409 | `too_many_tournaments` | You organise, or play in, as many unfinished tournaments as you may. |
            | 409 | `tournament_full` | The tournament has as many entrants as its format allows. |
            | 409 | `tournament_not_waiting` | The tournament has already started, or is over. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_many_games: 409
            too_many_tournaments: 409
            tournament_full: 409
            tournament_not_waiting: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/start:
    post:
      operationId: start_tournament
      description: |-
        For its organiser. The answer has round 1's pairings, but for those that `dealing`
        counts, which follow within seconds. Later rounds start by themselves.
      summary: Start a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: aqh5qzm9mewr9z99g2vg
                    name: Spring Swiss
                    format: swiss
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    allow_bots: false
                    club: null
                    organiser:
                      id: 69w8ye93ept5bmewgfn6
                      name: ada
                      bot: false
                    status: active
                    round: 1
                    rounds: 2
                    round_days: 365
                    round_ends_at: '2027-12-31T03:55:26Z'
                    entrants: 3
                    max_entrants: 256
                    your_state: playing
                    created_at: '2026-12-31T03:55:25Z'
                    starts_at: null
                    ended_at: null
                    end_reason: null
                    you_organise: true
                    tie_breaks:
                    - buchholz
                    - sonneborn_berger
                    - wins
                    pairings:
                    - round: 1
                      table: 2
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      game: null
                      match: null
                      winners:
                      - 39s6xqm9sws5vwv50t3a
                      outcome: bye
                      earlier_games: []
                    dealing: 1
                    standings:
                    - rank: 1
                      player:
                        id: 39s6xqm9sws5vwv50t3a
                        name: cleo
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 0
                      - 0
                      - 0
                      seed: 3
                      state: playing
                    - rank: 2
                      player:
                        id: xy1eq0xfs1s4a7jz5b8f
                        name: ben
                        bot: false
                      score: 0.0
                      tie_breaks:
                      - 0
                      - 0
                      - 0
                      seed: 1
                      state: playing
                    - rank: 2
                      player:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      score: 0.0
                      tie_breaks:
                      - 0
                      - 0
                      - 0
                      seed: 2
                      state: playing
                    winners: []
                    rulings: 0
                    commitment: fcace9f39551b7cccf91c801d4e823d9724fdf89efc9bb533f0c16a788abdff6
                    seed: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Only an organiser may do this, the staff have ruled on that pairing, or you are not among those who may join. |
            | 409 | `too_few_entrants` | Fewer than two players have joined. |
            | 409 | `tournament_not_waiting` | The tournament has already started, or is over. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_few_entrants: 409
            tournament_not_waiting: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}:
    get:
      operationId: get_tournament
      description: |-
        An open tournament needs no token. A club's does not exist for anyone but its members.

        A game's result appears here a few seconds after the game ends. With 32 entrants or
        more, so do a player's new name and the annulling of a game.
      summary: A tournament, with its pairings and standings
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: aqh5qzm9mewr9z99g2vg
                    name: Spring Swiss
                    format: swiss
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    allow_bots: false
                    club: null
                    organiser:
                      id: 69w8ye93ept5bmewgfn6
                      name: ada
                      bot: false
                    status: active
                    round: 1
                    rounds: 2
                    round_days: 365
                    round_ends_at: '2027-12-31T03:55:26Z'
                    entrants: 3
                    max_entrants: 256
                    your_state: playing
                    created_at: '2026-12-31T03:55:25Z'
                    starts_at: null
                    ended_at: null
                    end_reason: null
                    you_organise: false
                    tie_breaks:
                    - buchholz
                    - sonneborn_berger
                    - wins
                    pairings:
                    - round: 1
                      table: 1
                      players:
                      - xy1eq0xfs1s4a7jz5b8f
                      - 69w8ye93ept5bmewgfn6
                      game: k39meyz5q30957epjthy
                      match: k39meyz5q30957epjthy
                      winners: []
                      outcome: null
                      earlier_games: []
                    - round: 1
                      table: 2
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      game: null
                      match: null
                      winners:
                      - 39s6xqm9sws5vwv50t3a
                      outcome: bye
                      earlier_games: []
                    dealing: 0
                    standings:
                    - rank: 1
                      player:
                        id: 39s6xqm9sws5vwv50t3a
                        name: cleo
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 0
                      - 0
                      - 0
                      seed: 3
                      state: playing
                    - rank: 2
                      player:
                        id: xy1eq0xfs1s4a7jz5b8f
                        name: ben
                        bot: false
                      score: 0.0
                      tie_breaks:
                      - 0
                      - 0
                      - 0
                      seed: 1
                      state: playing
                    - rank: 2
                      player:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      score: 0.0
                      tie_breaks:
                      - 0
                      - 0
                      - 0
                      seed: 2
                      state: playing
                    winners: []
                    rulings: 0
                    commitment: fcace9f39551b7cccf91c801d4e823d9724fdf89efc9bb533f0c16a788abdff6
                    seed: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/rule:
    post:
      operationId: rule_on_pairing
      description: |-
        For its organiser, and on the record. It sets or replaces the pairing's result, and
        changes no game and no rating. In a knockout it is for the latest round only.
      summary: Rule on a pairing
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentResultRequest'
            examples:
              AWin:
                value:
                  round: 1
                  table: 1
                  winners:
                  - 7c1vq0m2h8d4xw5rj9ke
                  reason: As agreed.
                summary: A win
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: aqh5qzm9mewr9z99g2vg
                    name: Spring Swiss
                    format: swiss
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    allow_bots: false
                    club: null
                    organiser:
                      id: 69w8ye93ept5bmewgfn6
                      name: ada
                      bot: false
                    status: active
                    round: 1
                    rounds: 2
                    round_days: 365
                    round_ends_at: '2027-12-31T03:55:26Z'
                    entrants: 3
                    max_entrants: 256
                    your_state: playing
                    created_at: '2026-12-31T03:55:25Z'
                    starts_at: null
                    ended_at: null
                    end_reason: null
                    you_organise: true
                    tie_breaks:
                    - buchholz
                    - sonneborn_berger
                    - wins
                    pairings:
                    - round: 1
                      table: 1
                      players:
                      - xy1eq0xfs1s4a7jz5b8f
                      - 69w8ye93ept5bmewgfn6
                      game: k39meyz5q30957epjthy
                      match: k39meyz5q30957epjthy
                      winners:
                      - xy1eq0xfs1s4a7jz5b8f
                      outcome: ruled
                      earlier_games: []
                    - round: 1
                      table: 2
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      game: null
                      match: null
                      winners:
                      - 39s6xqm9sws5vwv50t3a
                      outcome: bye
                      earlier_games: []
                    dealing: 0
                    standings:
                    - rank: 1
                      player:
                        id: xy1eq0xfs1s4a7jz5b8f
                        name: ben
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 0.0
                      - 0.0
                      - 1
                      seed: 1
                      state: playing
                    - rank: 2
                      player:
                        id: 39s6xqm9sws5vwv50t3a
                        name: cleo
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 0
                      - 0
                      - 0
                      seed: 3
                      state: playing
                    - rank: 3
                      player:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      score: 0.0
                      tie_breaks:
                      - 1.0
                      - 0.0
                      - 0
                      seed: 2
                      state: playing
                    winners: []
                    rulings: 1
                    commitment: fcace9f39551b7cccf91c801d4e823d9724fdf89efc9bb533f0c16a788abdff6
                    seed: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Only an organiser may do this, the staff have ruled on that pairing, or you are not among those who may join. |
            | 409 | `tournament_not_active` | The tournament is over, or has yet to start. |
            | 409 | `round_over` | The knockout has gone on to a later round. |
            | 409 | `too_many_rulings` | The tournament has as many ruled results as it may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            tournament_not_active: 409
            round_over: 409
            too_many_rulings: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/standings.csv:
    get:
      operationId: export_tournament_standings
      description: A row for each entrant. A name that looks like a formula gets an
        apostrophe before it.
      summary: A tournament's standings, as CSV
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Recorded:
                  summary: A real answer
                  value: "\uFEFFrank,player_id,name,score,buchholz,sonneborn_berger,wins,seed,state\r\n1,xy1eq0xfs1s4a7jz5b8f,ben,1,1,1,1,1,playing\r\n2,69w8ye93ept5bmewgfn6,ada,1,1,0,0,2,playing\r\n3,39s6xqm9sws5vwv50t3a,cleo,1,0,0,0,3,playing\r\n"
          description: UTF-8, with a header row.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/pairings.csv:
    get:
      operationId: export_tournament_pairings
      description: A row for each pairing. A name that looks like a formula gets an
        apostrophe before it.
      summary: A tournament's pairings, as CSV
      parameters:
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
              examples:
                Recorded:
                  summary: A real answer
                  value: "\uFEFFround,table,first_id,first_name,first_points,second_id,second_name,second_points,outcome,game\r\n1,1,xy1eq0xfs1s4a7jz5b8f,ben,1,69w8ye93ept5bmewgfn6,ada,0,ruled,k39meyz5q30957epjthy\r\n1,2,39s6xqm9sws5vwv50t3a,cleo,1,,,,bye,\r\n2,1,39s6xqm9sws5vwv50t3a,cleo,,xy1eq0xfs1s4a7jz5b8f,ben,,,0ejwje9t200qnvsajqpd\r\n2,2,69w8ye93ept5bmewgfn6,ada,1,,,,bye,\r\n"
          description: UTF-8, with a header row.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/remove:
    post:
      operationId: remove_from_tournament
      description: |-
        For its organiser, and on the record. The player loses their undecided pairings, and
        cannot join again. Their games go on as ordinary games.
      summary: Remove a player from a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentRemovalRequest'
            examples:
              WithAReason:
                value:
                  player: 7c1vq0m2h8d4xw5rj9ke
                  reason: Moved away.
                summary: With a reason
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: aqh5qzm9mewr9z99g2vg
                    name: Spring Swiss
                    format: swiss
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    allow_bots: false
                    club: null
                    organiser:
                      id: 69w8ye93ept5bmewgfn6
                      name: ada
                      bot: false
                    status: active
                    round: 2
                    rounds: 2
                    round_days: 365
                    round_ends_at: '2027-12-31T03:55:26Z'
                    entrants: 3
                    max_entrants: 256
                    your_state: playing
                    created_at: '2026-12-31T03:55:25Z'
                    starts_at: null
                    ended_at: null
                    end_reason: null
                    you_organise: true
                    tie_breaks:
                    - buchholz
                    - sonneborn_berger
                    - wins
                    pairings:
                    - round: 1
                      table: 1
                      players:
                      - xy1eq0xfs1s4a7jz5b8f
                      - 69w8ye93ept5bmewgfn6
                      game: k39meyz5q30957epjthy
                      match: k39meyz5q30957epjthy
                      winners:
                      - xy1eq0xfs1s4a7jz5b8f
                      outcome: ruled
                      earlier_games: []
                    - round: 1
                      table: 2
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      game: null
                      match: null
                      winners:
                      - 39s6xqm9sws5vwv50t3a
                      outcome: bye
                      earlier_games: []
                    - round: 2
                      table: 1
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      - xy1eq0xfs1s4a7jz5b8f
                      game: 0ejwje9t200qnvsajqpd
                      match: 0ejwje9t200qnvsajqpd
                      winners:
                      - xy1eq0xfs1s4a7jz5b8f
                      outcome: walkover
                      earlier_games: []
                    dealing: 0
                    standings:
                    - rank: 1
                      player:
                        id: xy1eq0xfs1s4a7jz5b8f
                        name: ben
                        bot: false
                      score: 2.0
                      tie_breaks:
                      - 2.0
                      - 2.0
                      - 2
                      seed: 1
                      state: playing
                    - rank: 2
                      player:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 2.0
                      - 0.0
                      - 0
                      seed: 2
                      state: playing
                    - rank: 2
                      player:
                        id: 39s6xqm9sws5vwv50t3a
                        name: cleo
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 2.0
                      - 0.0
                      - 0
                      seed: 3
                      state: removed
                    winners: []
                    rulings: 2
                    commitment: fcace9f39551b7cccf91c801d4e823d9724fdf89efc9bb533f0c16a788abdff6
                    seed: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Only an organiser may do this, the staff have ruled on that pairing, or you are not among those who may join. |
            | 409 | `tournament_not_active` | The tournament is over, or has yet to start. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            tournament_not_active: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/withdraw:
    post:
      operationId: withdraw_from_tournament
      description: |-
        Once it has started, this resigns your running games in it, and cannot be undone. Your
        earlier results stand.
      summary: Withdraw from a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: aqh5qzm9mewr9z99g2vg
                    name: Spring Swiss
                    format: swiss
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    allow_bots: false
                    club: null
                    organiser:
                      id: 69w8ye93ept5bmewgfn6
                      name: ada
                      bot: false
                    status: active
                    round: 2
                    rounds: 2
                    round_days: 365
                    round_ends_at: '2027-12-31T03:55:26Z'
                    entrants: 3
                    max_entrants: 256
                    your_state: withdrawn
                    created_at: '2026-12-31T03:55:25Z'
                    starts_at: null
                    ended_at: null
                    end_reason: null
                    you_organise: false
                    tie_breaks:
                    - buchholz
                    - sonneborn_berger
                    - wins
                    pairings:
                    - round: 1
                      table: 1
                      players:
                      - xy1eq0xfs1s4a7jz5b8f
                      - 69w8ye93ept5bmewgfn6
                      game: k39meyz5q30957epjthy
                      match: k39meyz5q30957epjthy
                      winners:
                      - xy1eq0xfs1s4a7jz5b8f
                      outcome: ruled
                      earlier_games: []
                    - round: 1
                      table: 2
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      game: null
                      match: null
                      winners:
                      - 39s6xqm9sws5vwv50t3a
                      outcome: bye
                      earlier_games: []
                    - round: 2
                      table: 1
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      - xy1eq0xfs1s4a7jz5b8f
                      game: 0ejwje9t200qnvsajqpd
                      match: 0ejwje9t200qnvsajqpd
                      winners:
                      - xy1eq0xfs1s4a7jz5b8f
                      outcome: walkover
                      earlier_games: []
                    dealing: 0
                    standings:
                    - rank: 1
                      player:
                        id: xy1eq0xfs1s4a7jz5b8f
                        name: ben
                        bot: false
                      score: 2.0
                      tie_breaks:
                      - 2.0
                      - 2.0
                      - 2
                      seed: 1
                      state: withdrawn
                    - rank: 2
                      player:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 2.0
                      - 0.0
                      - 0
                      seed: 2
                      state: playing
                    - rank: 2
                      player:
                        id: 39s6xqm9sws5vwv50t3a
                        name: cleo
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 2.0
                      - 0.0
                      - 0
                      seed: 3
                      state: removed
                    winners: []
                    rulings: 2
                    commitment: fcace9f39551b7cccf91c801d4e823d9724fdf89efc9bb533f0c16a788abdff6
                    seed: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `tournament_not_active` | The tournament is over, or has yet to start. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            tournament_not_active: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/cancel:
    post:
      operationId: cancel_tournament
      description: For its organiser, and on the record. Games that have begun go
        on as ordinary games.
      summary: Call a tournament off
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentCancelRequest'
            examples:
              WithAReason:
                value:
                  reason: We will try again in May.
                summary: With a reason
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: aqh5qzm9mewr9z99g2vg
                    name: Spring Swiss
                    format: swiss
                    variant: gin
                    options:
                      target: 100
                      deals: null
                      knock_limit: 10
                      gin_bonus: 25
                      undercut_bonus: 25
                      big_gin_bonus: 31
                      oklahoma: false
                      game_bonus: 0
                      box_bonus: 0
                    boards: 4
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    rated: false
                    allow_bots: false
                    club: null
                    organiser:
                      id: 69w8ye93ept5bmewgfn6
                      name: ada
                      bot: false
                    status: cancelled
                    round: 2
                    rounds: 2
                    round_days: 365
                    round_ends_at: null
                    entrants: 3
                    max_entrants: 256
                    your_state: playing
                    created_at: '2026-12-31T03:55:25Z'
                    starts_at: null
                    ended_at: '2026-12-31T03:55:26Z'
                    end_reason: cancelled
                    you_organise: true
                    tie_breaks:
                    - buchholz
                    - sonneborn_berger
                    - wins
                    pairings:
                    - round: 1
                      table: 1
                      players:
                      - xy1eq0xfs1s4a7jz5b8f
                      - 69w8ye93ept5bmewgfn6
                      game: k39meyz5q30957epjthy
                      match: k39meyz5q30957epjthy
                      winners:
                      - xy1eq0xfs1s4a7jz5b8f
                      outcome: ruled
                      earlier_games: []
                    - round: 1
                      table: 2
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      game: null
                      match: null
                      winners:
                      - 39s6xqm9sws5vwv50t3a
                      outcome: bye
                      earlier_games: []
                    - round: 2
                      table: 1
                      players:
                      - 39s6xqm9sws5vwv50t3a
                      - xy1eq0xfs1s4a7jz5b8f
                      game: 0ejwje9t200qnvsajqpd
                      match: 0ejwje9t200qnvsajqpd
                      winners:
                      - xy1eq0xfs1s4a7jz5b8f
                      outcome: walkover
                      earlier_games: []
                    dealing: 0
                    standings:
                    - rank: 1
                      player:
                        id: xy1eq0xfs1s4a7jz5b8f
                        name: ben
                        bot: false
                      score: 2.0
                      tie_breaks:
                      - 2.0
                      - 2.0
                      - 2
                      seed: 1
                      state: withdrawn
                    - rank: 2
                      player:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 2.0
                      - 0.0
                      - 0
                      seed: 2
                      state: playing
                    - rank: 2
                      player:
                        id: 39s6xqm9sws5vwv50t3a
                        name: cleo
                        bot: false
                      score: 1.0
                      tie_breaks:
                      - 2.0
                      - 0.0
                      - 0
                      seed: 3
                      state: removed
                    winners: []
                    rulings: 3
                    commitment: fcace9f39551b7cccf91c801d4e823d9724fdf89efc9bb533f0c16a788abdff6
                    seed: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `muted`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 403 | `forbidden` | Only an organiser may do this, the staff have ruled on that pairing, or you are not among those who may join. |
            | 409 | `tournament_not_active` | The tournament is over, or has yet to start. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            muted: 403
            not_found: 404
            tournament_not_active: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/tournaments/{tournament_id}/rulings:
    get:
      operationId: list_tournament_rulings
      description: Every removal, ruled result and cancellation, the newest first.
      summary: A tournament's record of rulings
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
        name: tournament_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The tournament's `id`.
      tags:
      - tournaments
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRulingPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - kind: cancellation
                      by:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      at: '2026-12-31T03:55:26Z'
                      reason: We will try again in May.
                      player: null
                      round: null
                      table: null
                      winners: []
                    - kind: removal
                      by:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      at: '2026-12-31T03:55:26Z'
                      reason: Moved away.
                      player:
                        id: 39s6xqm9sws5vwv50t3a
                        name: cleo
                        bot: false
                      round: null
                      table: null
                      winners: []
                    - kind: result
                      by:
                        id: 69w8ye93ept5bmewgfn6
                        name: ada
                        bot: false
                      at: '2026-12-31T03:55:26Z'
                      reason: As agreed.
                      player: null
                      round: 1
                      table: 1
                      winners:
                      - xy1eq0xfs1s4a7jz5b8f
                    next: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/challenges/{challenge_id}/play:
    post:
      operationId: play_challenge
      description: |-
        The first call deals your one entry: a private match against a bot.

        Every call answers with its first board. Play it as any other match. It has no hints, and
        no record, replay or review until the challenge closes. Guests and bot accounts may play,
        and are not ranked.
      summary: Enter a challenge, or return to your entry
      parameters:
      - in: path
        name: challenge_id
        schema:
          type: string
        description: The challenge's id.
        required: true
      tags:
      - challenges
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    id: hvgmg6bzf7twnc8mam1c
                    variant: knock
                    match:
                      id: hvgmg6bzf7twnc8mam1c
                      board: 1
                      boards: 3
                    club: null
                    tournament: null
                    challenge: f26d829f4cdeb2e2d058
                    options:
                      target: null
                      deals: 1
                      reshuffles: 2
                    status: active
                    version: 5
                    preset: false
                    rated: false
                    unrated: null
                    visibility: private
                    clock:
                      turn_seconds: 259200
                      on_timeout: autoplay
                      bank_seconds: 0
                    created_at: '2026-12-31T03:06:07Z'
                    ended: null
                    join_code: M3V6QVHT
                    invite_url: https://cards.example/join/M3V6QVHT
                    seats:
                    - seat: 0
                      team: 0
                      player:
                        id: 1d2e4nvq6srts48md96s
                        name: alba
                        bot: false
                      invited: null
                      bot: null
                      state: playing
                      cards: 10
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    - seat: 1
                      team: 1
                      player: null
                      invited: null
                      bot: medium
                      state: playing
                      cards: 10
                      total: 0
                      timeouts: 0
                      bank_seconds: 0
                      opened: null
                      opening_minimum: null
                      red_threes: []
                      foot: null
                      buys_left: null
                    you:
                      seat: 0
                      hand:
                      - Ah
                      - 2d
                      - 3d
                      - 4c
                      - 5c
                      - 6c
                      - 9h
                      - Jd
                      - Qc
                      - Kc
                      drawn: []
                      arrangement:
                        melds:
                        - - 4c
                          - 5c
                          - 6c
                        deadwood:
                        - Ah
                        - 2d
                        - 3d
                        - 9h
                        - Jd
                        - Qc
                        - Kc
                        points: 45
                        exact: true
                      legal:
                      - type: draw
                        text: draw
                      - type: take
                        text: take
                      just_taken: null
                      drop_cost: null
                      may_buy: false
                      buy_requested: false
                    turn:
                      seat: 0
                      phase: draw
                      deadline: '2027-01-03T03:06:07Z'
                      seconds_left: 259200
                      paused: null
                    table:
                      deal: 1
                      stock: 31
                      discard:
                      - 7s
                      wild_rank: null
                      cut: null
                      knock_limit: null
                      contract: null
                      frozen: null
                      melds: []
                    scoresheet: []
                    winners: []
                    ranking: []
                    aborted: false
                    fairness:
                      commitment: 405ae41fa366d2336e021cc943088ce1375edc663dc545a38e2708ebc955a6ff
                      entropy: ''
                    traits:
                      summary: 'Draw or take a card and discard one, keeping your
                        sets and runs in hand. Knock whenever you believe that your
                        other cards count least. All hands are shown, nothing is laid
                        off, and the lowest scores the difference from each other
                        player. This is board 1 of a match: one deal, whose points
                        count towards the match''s totals.'
                      lowest_wins: false
                      table_melds: false
                      melds_by_side: false
                      smallest_meld: 3
                      complete_meld: null
                      deep_takes: false
                      names_melds: false
                      hand_groups: false
                      meld_rules:
                      - A set is 3 or 4 cards of one rank, each of a different suit.
                      - A run is 3 or more cards in a row, of one suit. An ace is
                        low.
                      card_values:
                      - cards: Aces
                        points: 1
                      - cards: Twos to tens
                        points: null
                      - cards: Jacks, queens and kings
                        points: 10
                      actions:
                      - type: draw
                        label: Draw
                        label_without_card: null
                        warning: null
                      - type: take
                        label: Take
                        label_without_card: null
                        warning: null
                      - type: discard
                        label: Discard
                        label_without_card: null
                        warning: null
                      outcomes:
                      - outcome: knock
                        text: knocked and won
                        yours: You knocked and won
                      - outcome: undercut
                        text: undercut the knock
                        yours: You undercut the knock
                      - outcome: rummy
                        text: went rummy
                        yours: You went rummy
          description: 'The game''s view. With `Accept: text/plain` it is drawn as
            a table.'
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `suspended`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `challenge_closed` | The challenge has closed, and takes no new entry. |
            | 409 | `challenge_full` | The challenge has as many registered entrants as it may. |
            | 409 | `too_many_games` | You, or a player who would be seated, have as many unfinished games as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            not_found: 404
            challenge_closed: 409
            challenge_full: 409
            too_many_games: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/challenges:
    get:
      operationId: list_challenges
      description: The server's come before those of your clubs. A past day with no
        entry is left out.
      summary: Today's challenges, and then earlier ones
      parameters:
      - in: query
        name: club
        schema:
          type: string
        description: Only those of this club of yours.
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
      - challenges
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeViewPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: f26d829f4cdeb2e2d058
                      variant: knock
                      club: null
                      club_name: null
                      day: '2026-12-31'
                      status: open
                      closes_at: '2027-01-01T03:06:07.623043Z'
                      boards: 3
                      bot: medium
                      entrants: 2
                      pool: 1
                      game: hvgmg6bzf7twnc8mam1c
                      entry:
                        status: completed
                        unranked: null
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/challenges/{challenge_id}:
    get:
      operationId: get_challenge
      description: A club's own challenge exists only for its members.
      summary: One challenge
      parameters:
      - in: path
        name: challenge_id
        schema:
          type: string
        description: The challenge's id.
        required: true
      tags:
      - challenges
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeView'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: f26d829f4cdeb2e2d058
                    variant: knock
                    club: null
                    club_name: null
                    day: '2026-12-31'
                    status: open
                    closes_at: '2027-01-01T03:06:07.623043Z'
                    boards: 3
                    bot: medium
                    entrants: 2
                    pool: 1
                    game: hvgmg6bzf7twnc8mam1c
                    entry:
                      status: completed
                      unranked: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/streak:
    get:
      operationId: get_streak
      description: Any variant's challenge counts, and any club's. It ends when a
        whole day is missed.
      summary: Your streak of daily challenges
      tags:
      - challenges
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeStreak'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    days: 1
                    best: 1
                    today: true
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/challenges/{challenge_id}/standings:
    get:
      operationId: get_challenge_standings
      description: |-
        Each board is compared with those of the others who held the same cards.

        While the challenge is open, ranks change as more entries end.
      summary: A challenge's entrants, best first
      parameters:
      - in: path
        name: challenge_id
        schema:
          type: string
        description: The challenge's id.
        required: true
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
      - challenges
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeStandings'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - rank: 1
                      player:
                        id: 34t6xtvbdw1r4ebpvr41
                        name: bruno
                        bot: false
                      score: 58.3
                      finished: 3
                      lead: 12
                    - rank: 2
                      player:
                        id: 1d2e4nvq6srts48md96s
                        name: alba
                        bot: false
                      score: 41.7
                      finished: 3
                      lead: 26
                    next: null
                    ranked: 2
                    you:
                      rank: 2
                      player:
                        id: 1d2e4nvq6srts48md96s
                        name: alba
                        bot: false
                      score: 41.7
                      finished: 3
                      lead: 26
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/challenges/{challenge_id}/deals:
    get:
      operationId: list_challenge_deals
      description: Each has the best result, the coach's and yours. They are in order
        of board.
      summary: The deals of a closed challenge
      parameters:
      - in: path
        name: challenge_id
        schema:
          type: string
        description: The challenge's id.
        required: true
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
      - challenges
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeDealPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: 1a
                      board: 1
                      holders: 2
                      best_lead: 18
                      coach_lead: 27
                      game: hvgmg6bzf7twnc8mam1c
                      your_lead: 18
                    - id: 2a
                      board: 2
                      holders: 2
                      best_lead: 16
                      coach_lead: 8
                      game: 9sk0pxdmap2x2tgkyax8
                      your_lead: 15
                    - id: 3a
                      board: 3
                      holders: 2
                      best_lead: 27
                      coach_lead: 26
                      game: fhfa1e004cfrv2xcs1r2
                      your_lead: -7
                    next: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `challenge_open` | The challenge has not closed, so its deals are still secret. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            challenge_open: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/challenges/{challenge_id}/deals/{deal_id}/plays:
    get:
      operationId: list_challenge_plays
      description: Only once the challenge has closed, and only of those who are in
        its standings.
      summary: What each entrant made of one deal, best first
      parameters:
      - in: path
        name: challenge_id
        schema:
          type: string
        description: The challenge's id.
        required: true
      - in: query
        name: cursor
        schema:
          type: string
        description: As the last page's `next` gave it.
      - in: path
        name: deal_id
        schema:
          type: string
        description: The deal's id, such as `2b`.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          maximum: 200
        description: The most rows in a page.
      tags:
      - challenges
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePlayPage'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - player:
                        id: 1d2e4nvq6srts48md96s
                        name: alba
                        bot: false
                      lead: 18
                      score: 75.0
                    - player:
                        id: 34t6xtvbdw1r4ebpvr41
                        name: bruno
                        bot: false
                      lead: -31
                      score: 25.0
                    next: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `challenge_open` | The challenge has not closed, so its deals are still secret. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            challenge_open: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/challenges/{challenge_id}/deals/{deal_id}/plays/{player_id}:
    get:
      operationId: get_challenge_replay
      description: Only once the challenge has closed. A board that was not finished
        has no replay.
      summary: How an entrant, or the coach, played one deal
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: The last `seq` you have.
      - in: path
        name: challenge_id
        schema:
          type: string
        description: The challenge's id.
        required: true
      - in: path
        name: deal_id
        schema:
          type: string
        description: The deal's id, such as `2b`.
        required: true
      - in: path
        name: player_id
        schema:
          type: string
        description: A player's id, or `coach`.
        required: true
      tags:
      - challenges
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeReplay'
              examples:
                Recorded:
                  summary: A real answer, with long lists cut short
                  value:
                    view:
                      id: coach
                      variant: knock
                      match: null
                      club: null
                      tournament: null
                      challenge: f26d829f4cdeb2e2d058
                      options:
                        target: null
                        deals: 1
                        reshuffles: 2
                      status: finished
                      version: 8
                      preset: false
                      rated: false
                      unrated: null
                      visibility: private
                      clock:
                        turn_seconds: 259200
                        on_timeout: autoplay
                        bank_seconds: 0
                      created_at: '2026-12-31T03:06:09Z'
                      ended:
                        at: '2026-12-31T03:06:10Z'
                        reason: completed
                      join_code: null
                      invite_url: null
                      seats:
                      - seat: 0
                        team: 0
                        player: null
                        invited: null
                        bot: hard
                        state: playing
                        cards: 10
                        total: 27
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      - seat: 1
                        team: 1
                        player: null
                        invited: null
                        bot: medium
                        state: playing
                        cards: 10
                        total: 0
                        timeouts: 0
                        bank_seconds: 0
                        opened: null
                        opening_minimum: null
                        red_threes: []
                        foot: null
                        buys_left: null
                      you: null
                      turn: null
                      table:
                        deal: 1
                        stock: 30
                        discard:
                        - 7s
                        - Qc
                        wild_rank: null
                        cut: null
                        knock_limit: null
                        contract: null
                        frozen: null
                        melds: []
                      scoresheet:
                      - deal: 1
                        outcome: knock
                        winner: 0
                        points:
                        - 27
                        - 0
                        totals:
                        - 27
                        - 0
                        hands:
                        - - Ah
                          - 2d
                          - 3d
                          - 3h
                          - 4c
                          - 5c
                          - 6c
                          - 9h
                          - Jd
                          - Kc
                        - - 2c
                          - 2s
                          - 4s
                          - 5h
                          - 7c
                          - 7h
                          - 8d
                          - Ts
                          - Kh
                          - Ks
                        melds: []
                        layouts:
                        - seat: 0
                          melds:
                          - - 4c
                            - 5c
                            - 6c
                          laid_off: []
                          deadwood:
                          - Ah
                          - 2d
                          - 3d
                          - 3h
                          - 9h
                          - Jd
                          - Kc
                          points: 38
                        - seat: 1
                          melds: []
                          laid_off: []
                          deadwood:
                          - 2c
                          - 2s
                          - 4s
                          - 5h
                          - 7c
                          - 7h
                          - 8d
                          - Ts
                          - Kh
                          - Ks
                          points: 65
                        items:
                        - seat: 0
                          code: difference
                          text: Deadwood of 38 against 65
                          points: 27
                          phrase:
                            key: score.difference
                            args:
                              own: '38'
                              other: '65'
                        wild_rank: null
                      winners:
                      - 0
                      ranking:
                      - 1
                      - 2
                      aborted: false
                      fairness:
                        commitment: b688d41d8864fdf57af95f79d948bbf00d96271f59755deb6d1c6fd1d6832cf1
                        entropy: null
                      traits:
                        summary: 'Draw or take a card and discard one, keeping your
                          sets and runs in hand. Knock whenever you believe that your
                          other cards count least. All hands are shown, nothing is
                          laid off, and the lowest scores the difference from each
                          other player. This is board 1 of a match: one deal, whose
                          points count towards the match''s totals.'
                        lowest_wins: false
                        table_melds: false
                        melds_by_side: false
                        smallest_meld: 3
                        complete_meld: null
                        deep_takes: false
                        names_melds: false
                        hand_groups: false
                        meld_rules:
                        - A set is 3 or 4 cards of one rank, each of a different suit.
                        - A run is 3 or more cards in a row, of one suit. An ace is
                          low.
                        card_values:
                        - cards: Aces
                          points: 1
                        - cards: Twos to tens
                          points: null
                        - cards: Jacks, queens and kings
                          points: 10
                        actions:
                        - type: draw
                          label: Draw
                          label_without_card: null
                          warning: null
                        - type: take
                          label: Take
                          label_without_card: null
                          warning: null
                        - type: discard
                          label: Discard
                          label_without_card: null
                          warning: null
                        outcomes:
                        - outcome: knock
                          text: knocked and won
                          yours: You knocked and won
                        - outcome: undercut
                          text: undercut the knock
                          yours: You undercut the knock
                        - outcome: rummy
                          text: went rummy
                          yours: You went rummy
                    replay:
                      deal: 1
                      frames:
                      - seq: 4
                        seat: null
                        move: null
                        events:
                        - seq: 1
                          type: deal_started
                          deal: 1
                          seat: 0
                          by: player
                          at: '2026-12-31T03:06:10Z'
                          cards: []
                          count: null
                          melds: []
                          meld_ids: []
                          onto: null
                          outcome: null
                          points: []
                          totals: []
                          winners: []
                          text: Deal 1 began, with Hard bot 0 to play first.
                          phrase:
                            key: event.deal_started
                            args:
                              who: Hard bot 0
                              deal: '1'
                        - seq: 2
                          type: dealt
                          deal: 1
                          seat: 0
                          by: player
                          at: '2026-12-31T03:06:10Z'
                          cards: []
                          count: 10
                          melds: []
                          meld_ids: []
                          onto: null
                          outcome: null
                          points: []
                          totals: []
                          winners: []
                          text: Hard bot 0 was dealt ten cards.
                          phrase:
                            key: event.dealt.hidden
                            args:
                              who: Hard bot 0
                              count: '10'
                              number: ten
                        - seq: 3
                          type: dealt
                          deal: 1
                          seat: 1
                          by: player
                          at: '2026-12-31T03:06:10Z'
                          cards: []
                          count: 10
                          melds: []
                          meld_ids: []
                          onto: null
                          outcome: null
                          points: []
                          totals: []
                          winners: []
                          text: Medium bot 1 was dealt ten cards.
                          phrase:
                            key: event.dealt.hidden
                            args:
                              who: Medium bot 1
                              count: '10'
                              number: ten
                        turn:
                          seat: 0
                          phase: draw
                        seats:
                        - seat: 0
                          team: 0
                          state: playing
                          cards: 10
                          total: 0
                          opened: null
                          opening_minimum: null
                          red_threes: []
                          foot: null
                          buys_left: null
                        - seat: 1
                          team: 1
                          state: playing
                          cards: 10
                          total: 0
                          opened: null
                          opening_minimum: null
                          red_threes: []
                          foot: null
                          buys_left: null
                        hands:
                        - - Ah
                          - 2d
                          - 3d
                          - 4c
                          - 5c
                          - 6c
                          - 9h
                          - Jd
                          - Qc
                          - Kc
                        - - 2c
                          - 2s
                          - 4s
                          - 5h
                          - 7c
                          - 7h
                          - 8d
                          - Ts
                          - Kh
                          - Ks
                        table:
                          deal: 1
                          stock: 31
                          discard:
                          - 7s
                          wild_rank: null
                          cut: null
                          knock_limit: null
                          contract: null
                          frozen: null
                          melds: []
                      - seq: 5
                        seat: 0
                        move: draw
                        events:
                        - seq: 5
                          type: drew
                          deal: 1
                          seat: 0
                          by: bot
                          at: '2026-12-31T03:06:10Z'
                          cards:
                          - 3h
                          count: 1
                          melds: []
                          meld_ids: []
                          onto: null
                          outcome: null
                          points: []
                          totals: []
                          winners: []
                          text: Hard bot 0 drew 3h.
                          phrase:
                            key: event.drew
                            args:
                              who: Hard bot 0
                              cards: 3h
                        turn:
                          seat: 0
                          phase: play
                        seats:
                        - seat: 0
                          team: 0
                          state: playing
                          cards: 11
                          total: 0
                          opened: null
                          opening_minimum: null
                          red_threes: []
                          foot: null
                          buys_left: null
                        - seat: 1
                          team: 1
                          state: playing
                          cards: 10
                          total: 0
                          opened: null
                          opening_minimum: null
                          red_threes: []
                          foot: null
                          buys_left: null
                        hands:
                        - - Ah
                          - 2d
                          - 3d
                          - 3h
                          - 4c
                          - 5c
                          - 6c
                          - 9h
                          - Jd
                          - Qc
                          - Kc
                        - - 2c
                          - 2s
                          - 4s
                          - 5h
                          - 7c
                          - 7h
                          - 8d
                          - Ts
                          - Kh
                          - Ks
                        table:
                          deal: 1
                          stock: 30
                          discard:
                          - 7s
                          wild_rank: null
                          cut: null
                          knock_limit: null
                          contract: null
                          frozen: null
                          melds: []
                      - seq: 8
                        seat: 0
                        move: knock Qc
                        events:
                        - seq: 6
                          type: knocked
                          deal: 1
                          seat: 0
                          by: bot
                          at: '2026-12-31T03:06:10Z'
                          cards:
                          - Qc
                          count: null
                          melds: []
                          meld_ids: []
                          onto: null
                          outcome: null
                          points: []
                          totals: []
                          winners: []
                          text: Hard bot 0 knocked, discarding Qc.
                          phrase:
                            key: event.knocked
                            args:
                              who: Hard bot 0
                              cards: Qc
                        - seq: 7
                          type: deal_ended
                          deal: 1
                          seat: 0
                          by: bot
                          at: '2026-12-31T03:06:10Z'
                          cards: []
                          count: null
                          melds: []
                          meld_ids: []
                          onto: null
                          outcome: knock
                          points:
                          - 27
                          - 0
                          totals:
                          - 27
                          - 0
                          winners: []
                          text: 'Hard bot 0 won deal 1 (knock). Points: Hard bot 0
                            27, Medium bot 1 0.'
                          phrase:
                            key: event.deal_ended.won
                            args:
                              who: Hard bot 0
                              deal: '1'
                              outcome: knock
                              points: Hard bot 0 27, Medium bot 1 0
                        - seq: 8
                          type: game_ended
                          deal: 1
                          seat: null
                          by: bot
                          at: '2026-12-31T03:06:10Z'
                          cards: []
                          count: null
                          melds: []
                          meld_ids: []
                          onto: null
                          outcome: null
                          points: []
                          totals:
                          - 27
                          - 0
                          winners:
                          - 0
                          text: The game is over. Hard bot 0 won.
                          phrase:
                            key: event.game_ended
                            args:
                              winners: Hard bot 0
                              count: '1'
                        turn: null
                        seats:
                        - seat: 0
                          team: 0
                          state: playing
                          cards: 10
                          total: 27
                          opened: null
                          opening_minimum: null
                          red_threes: []
                          foot: null
                          buys_left: null
                        - seat: 1
                          team: 1
                          state: playing
                          cards: 10
                          total: 0
                          opened: null
                          opening_minimum: null
                          red_threes: []
                          foot: null
                          buys_left: null
                        hands:
                        - - Ah
                          - 2d
                          - 3d
                          - 3h
                          - 4c
                          - 5c
                          - 6c
                          - 9h
                          - Jd
                          - Kc
                        - - 2c
                          - 2s
                          - 4s
                          - 5h
                          - 7c
                          - 7h
                          - 8d
                          - Ts
                          - Kh
                          - Ks
                        table:
                          deal: 1
                          stock: 30
                          discard:
                          - 7s
                          - Qc
                          wild_rank: null
                          cut: null
                          knock_limit: null
                          contract: null
                          frozen: null
                          melds: []
                      next: null
                      score:
                        deal: 1
                        outcome: knock
                        winner: 0
                        points:
                        - 27
                        - 0
                        totals:
                        - 27
                        - 0
                        hands:
                        - - Ah
                          - 2d
                          - 3d
                          - 3h
                          - 4c
                          - 5c
                          - 6c
                          - 9h
                          - Jd
                          - Kc
                        - - 2c
                          - 2s
                          - 4s
                          - 5h
                          - 7c
                          - 7h
                          - 8d
                          - Ts
                          - Kh
                          - Ks
                        melds: []
                        layouts:
                        - seat: 0
                          melds:
                          - - 4c
                            - 5c
                            - 6c
                          laid_off: []
                          deadwood:
                          - Ah
                          - 2d
                          - 3d
                          - 3h
                          - 9h
                          - Jd
                          - Kc
                          points: 38
                        - seat: 1
                          melds: []
                          laid_off: []
                          deadwood:
                          - 2c
                          - 2s
                          - 4s
                          - 5h
                          - 7c
                          - 7h
                          - 8d
                          - Ts
                          - Kh
                          - Ks
                          points: 65
                        items:
                        - seat: 0
                          code: difference
                          text: Deadwood of 38 against 65
                          points: 27
                          phrase:
                            key: score.difference
                            args:
                              own: '38'
                              other: '65'
                        wild_rank: null
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `banned`, `not_found`, `too_large`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `challenge_open` | The challenge has not closed, so its deals are still secret. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            challenge_open: 409
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/challenges/{variant}:
    put:
      operationId: start_club_challenge
      description: For organisers. It opens at once, with cards of its own, and again
        every day.
      summary: Give a club its own daily challenge
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: variant
        schema:
          type: string
        description: The variant's key.
        required: true
      tags:
      - challenges
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubChallenges'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variants:
                    - gin
                    offered:
                    - rummy
                    - gin
                    - knock
                    - rummy500
                    - indian
                    - shanghai
                    - canasta
                    - hand_and_foot
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    delete:
      operationId: stop_club_challenge
      description: For organisers. If somebody has entered today's, it runs to its
        close.
      summary: Stop a club's daily challenge
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      - in: path
        name: variant
        schema:
          type: string
        description: The variant's key.
        required: true
      tags:
      - challenges
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubChallenges'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variants: []
                    offered:
                    - rummy
                    - gin
                    - knock
                    - rummy500
                    - indian
                    - shanghai
                    - canasta
                    - hand_and_foot
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `suspended`, `forbidden`, `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            forbidden: 403
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/clubs/{club_id}/challenges:
    get:
      operationId: get_club_challenges
      description: For members. `GET /challenges?club=` lists the challenges themselves.
      summary: The variants in which a club has its own challenge
      parameters:
      - in: path
        name: club_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The club's `id`.
      tags:
      - challenges
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubChallenges'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    variants:
                    - gin
                    offered:
                    - rummy
                    - gin
                    - knock
                    - rummy500
                    - indian
                    - shanghai
                    - canasta
                    - hand_and_foot
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `not_found`, `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            not_found: 404
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/blocks:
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
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    player:
                      id: k7hg6w8020ekwy4afpax
                      name: ben
                      bot: false
                    created_at: '2026-12-31T02:42:53Z'
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `too_many_blocks` | You block as many players as one may. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            too_many_blocks: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
    get:
      operationId: list_blocks
      description: Newest first. Nobody can list those who block them.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - player:
                        id: k7hg6w8020ekwy4afpax
                        name: ben
                        bot: false
                      created_at: '2026-12-31T02:42:53Z'
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/blocks/{player_id}:
    delete:
      operationId: unblock_player
      description: It succeeds even if you did not block that player.
      summary: End a block
      parameters:
      - in: path
        name: player_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The player's `id`.
      tags:
      - moderation
      security:
      - token: []
      responses:
        '204':
          description: No response body
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `not_found`, `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/reports:
    post:
      operationId: file_report
      description: Keeps a copy of what is cited, as it stands. The player is not
        told.
      summary: Report a player, a club, a notice or a tournament to the moderators
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: t7pfrt5w0wae8gjwvhpw
                    player:
                      id: k7hg6w8020ekwy4afpax
                      name: ben
                      bot: false
                    reason: name
                    game: null
                    message: null
                    club: null
                    club_notice: null
                    tournament: null
                    text: ''
                    status: open
                    created_at: '2026-12-31T02:42:53Z'
                    settled_at: null
                    outcome_seen: false
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `banned`, `suspended`, `not_found`, `too_large`, `idempotency_mismatch`,
            `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            banned: 403
            suspended: 403
            not_found: 404
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/reports:
    get:
      operationId: list_reports
      description: The newest come first.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: t7pfrt5w0wae8gjwvhpw
                      player:
                        id: k7hg6w8020ekwy4afpax
                        name: ben
                        bot: false
                      reason: name
                      game: null
                      message: null
                      club: null
                      club_notice: null
                      tournament: null
                      text: ''
                      status: open
                      created_at: '2026-12-31T02:42:53Z'
                      settled_at: null
                      outcome_seen: false
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/standing:
    get:
      operationId: get_standing
      description: News stays here until `POST /me/standing/seen` names it.
      summary: What restricts you, and news from the moderators that you have not
        seen
      tags:
      - moderation
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standing'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    restriction:
                      id: 3cqbk8mze76g7ntjk2bn
                      kind: mute
                      reason: Rude
                      subject: null
                      removed_username: null
                      active: true
                      status: active
                      created_at: '2026-12-31T02:42:53Z'
                      until: '2027-01-03T02:42:53Z'
                      lifted_at: null
                      lift_reason: null
                      name_locked_until: null
                      can_appeal: true
                      appeal: null
                      seen: false
                    news:
                    - id: 3cqbk8mze76g7ntjk2bn-active
                      sanction:
                        id: 3cqbk8mze76g7ntjk2bn
                        kind: mute
                        reason: Rude
                        subject: null
                        removed_username: null
                        active: true
                        status: active
                        created_at: '2026-12-31T02:42:53Z'
                        until: '2027-01-03T02:42:53Z'
                        lifted_at: null
                        lift_reason: null
                        name_locked_until: null
                        can_appeal: true
                        appeal: null
                        seen: false
                      report: null
                      password_link: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/standing/seen:
    post:
      operationId: mark_news_seen
      description: |-
        It holds for every device, but each is told of a password link for itself.

        An id that is unknown or out of date is passed over.
      summary: Say that you have read news from the moderators
      tags:
      - moderation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeenNewsRequest'
            examples:
              Seen:
                value:
                  news:
                  - k3v9x0m2q7c4t8b1n6zr-active
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standing'
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    restriction:
                      id: 3cqbk8mze76g7ntjk2bn
                      kind: mute
                      reason: Rude
                      subject: null
                      removed_username: null
                      active: true
                      status: active
                      created_at: '2026-12-31T02:42:53Z'
                      until: '2027-01-03T02:42:53Z'
                      lifted_at: null
                      lift_reason: null
                      name_locked_until: null
                      can_appeal: true
                      appeal: null
                      seen: true
                    news: []
          description: OK.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`, `rate_limited`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/sanctions:
    get:
      operationId: list_sanctions
      description: Newest first, with those that have ended or were undone. A banned
        player may ask too.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    results:
                    - id: 3cqbk8mze76g7ntjk2bn
                      kind: mute
                      reason: Rude
                      subject: null
                      removed_username: null
                      active: true
                      status: active
                      created_at: '2026-12-31T02:42:53Z'
                      until: '2027-01-03T02:42:53Z'
                      lifted_at: null
                      lift_reason: null
                      name_locked_until: null
                      can_appeal: true
                      appeal: null
                      seen: true
                    next: null
          description: OK.
        4XX:
          description: 'Refused. Common codes: `invalid_request`, `unauthenticated`,
            `too_large`.'
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            too_large: 413
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
  /api/v1/me/sanctions/{sanction_id}/appeal:
    post:
      operationId: appeal_sanction
      description: |-
        Any sanction with `can_appeal` may be appealed.

        The answer will appear in its `appeal`, and in `GET /me/standing`.
      summary: Appeal against a sanction, once
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
        description: Any new value. A repeat with it does nothing, and succeeds as
          the first did.
      - in: path
        name: sanction_id
        schema:
          type: string
          pattern: ^[0-9A-Za-z_-]{1,64}$
        required: true
        description: The sanction's `id`.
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
              examples:
                Recorded:
                  summary: A real answer
                  value:
                    id: 3cqbk8mze76g7ntjk2bn
                    kind: mute
                    reason: Rude
                    subject: null
                    removed_username: null
                    active: true
                    status: active
                    created_at: '2026-12-31T02:42:53Z'
                    until: '2027-01-03T02:42:53Z'
                    lifted_at: null
                    lift_reason: null
                    name_locked_until: null
                    can_appeal: false
                    appeal:
                      text: I was quoting what was said to me.
                      status: open
                      answer: null
                      created_at: '2026-12-31T02:42:53Z'
                      decided_at: null
                    seen: true
          description: Created.
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        4XX:
          description: |-
            Refused. Common codes: `invalid_request`, `unauthenticated`, `not_found`, `too_large`, `idempotency_mismatch`, `rate_limited`.

            | Status | Code | Meaning |
            |---|---|---|
            | 409 | `already_appealed` | You have appealed against this sanction before. |
            | 409 | `already_lifted` | The sanction was undone, so it needs no appeal. |
          x-codes:
            invalid_request: 400
            unauthenticated: 401
            not_found: 404
            already_appealed: 409
            already_lifted: 409
            too_large: 413
            idempotency_mismatch: 422
            rate_limited: 429
          headers:
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
        5XX:
          description: 'Failed. Common codes: `server_error`, `unavailable`.'
          x-codes:
            server_error: 500
            unavailable: 503
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDocument'
components:
  schemas:
    About:
      type: object
      description: The operator's terms, privacy policy and contact address, the languages,
        and who gets in.
      properties:
        terms_url:
          type: string
          nullable: true
          description: Where the terms of use are. Null if the operator has set none.
        privacy_url:
          type: string
          nullable: true
          description: Where the privacy policy is. Null if the operator has set none.
        contact_email:
          type: string
          nullable: true
          description: Where to write to the operator. Null if they have set no address.
        languages:
          type: array
          items:
            $ref: '#/components/schemas/LanguageInfo'
          description: English comes first.
        closed:
          type: boolean
          description: Nothing is shown without a token, and there are no new guests.
        sign_up:
          type: string
          description: 'Who may open an account. Today one of: open, invitation, off.'
      required:
      - terms_url
      - privacy_url
      - contact_email
      - languages
      - closed
      - sign_up
    Account:
      type: object
      description: The caller's own account.
      properties:
        id:
          type: string
          description: It never changes, not even when a guest signs up.
        name:
          type: string
          description: What other players see.
        username:
          type: string
          nullable: true
          description: What you sign in with, in lower case. Null for a guest.
        guest:
          type: boolean
          description: The account has no username and no password.
        bot:
          type: boolean
          description: You have declared that a program plays this account.
        has_recovery_code:
          type: boolean
          description: Only a guest can have one.
        email:
          type: string
          nullable: true
          description: A verified address.
        pending_email:
          type: string
          nullable: true
          description: An address that awaits its code.
        language:
          type: string
          description: A code from `/about`, or empty until one is chosen.
        time_zone:
          type: string
          description: An IANA name. Quiet hours go by it.
        quiet_hours:
          allOf:
          - $ref: '#/components/schemas/QuietHours'
          nullable: true
          description: Null for none.
        notices_off:
          type: array
          items:
            type: string
          description: The kinds of notice that are not sent to you.
        email_notices:
          type: boolean
          description: Whether notices also go to `email`.
        digest_hour:
          type: integer
          nullable: true
          description: The hour, in UTC, of your daily digest. Null for none.
        created_at:
          type: string
          format: date-time
          description: When the account, or the guest that it was, began.
        commitment:
          type: string
          description: SHA-256 of the seed of the next game that you create.
      required:
      - id
      - name
      - username
      - guest
      - bot
      - has_recovery_code
      - email
      - pending_email
      - language
      - time_zone
      - quiet_hours
      - notices_off
      - email_notices
      - digest_hour
      - created_at
      - commitment
    AccountChangesRequest:
      type: object
      description: A field that is left out stays as it is. Null clears quiet hours,
        language and the digest.
      properties:
        name:
          type: string
          maxLength: 30
          nullable: true
          description: What other players see.
        language:
          type: string
          maxLength: 35
          nullable: true
          description: A code from `/about`, such as `es`. `es-MX` reads as `es`.
        time_zone:
          type: string
          maxLength: 64
          nullable: true
          description: An IANA name in any case, such as `Asia/Kolkata`. Quiet hours
            go by it.
        quiet_hours:
          allOf:
          - $ref: '#/components/schemas/QuietHoursRequest'
          nullable: true
          description: When notices should wait.
        notices_off:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 20
          nullable: true
          description: All the kinds of notice not to send, from `kinds` in `/channels`.
        email_notices:
          type: boolean
          nullable: true
          description: Whether notices also go to the verified address.
        digest_hour:
          type: integer
          minimum: 0
          maximum: 23
          nullable: true
          description: The hour, in UTC, for one daily notice of the games that wait.
        bot:
          type: boolean
          nullable: true
          description: True declares that a program plays this account. It cannot
            be undone.
    AccountExport:
      type: object
      description: All that is held on you.
      properties:
        format:
          type: integer
          description: 'The version of this layout: 1.'
        exported_at:
          type: string
          format: date-time
          description: When the export began.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerExport'
          description: Your account, with its tokens, receivers and notices.
        matchmaking:
          allOf:
          - $ref: '#/components/schemas/Matchmaking'
          description: Your search for a game, if any.
        invitations:
          type: array
          items:
            type: string
          description: The ids of the games to which you are invited.
        games:
          type: array
          items:
            $ref: '#/components/schemas/ExportedGame'
          description: Every game in which you have had a seat.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/MatchView'
          description: Their boards are among `games`.
        damaged_games:
          type: array
          items:
            type: string
          description: The ids of games whose stored data could not all be read. Such
            a game is missing from `games`, or is there without its record.
        messages:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
          description: The chat messages that you wrote, with the text of hidden ones.
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatingView'
          description: Your rating in each variant.
        rating_changes:
          type: array
          items:
            $ref: '#/components/schemas/RatingChangeView'
          description: What each rated game did to them.
        vacations:
          type: array
          items:
            $ref: '#/components/schemas/VacationTaken'
          description: The vacations that you have taken.
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/BlockView'
          description: The players whom you block.
        sanctions:
          type: array
          items:
            $ref: '#/components/schemas/SanctionView'
          description: What moderators have done about you.
        reports:
          type: array
          items:
            $ref: '#/components/schemas/ReportView'
          description: The reports that you have filed.
        password_links:
          type: array
          items:
            $ref: '#/components/schemas/PasswordLinkInfo'
          description: The links that staff have made for setting your password.
        logged_names:
          type: array
          items:
            type: string
          description: The names under which the moderators' audit log knows you.
        friends:
          type: array
          items:
            $ref: '#/components/schemas/Friend'
          description: Your friends, and your requests for friendship.
        clubs:
          type: array
          items:
            $ref: '#/components/schemas/ExportedClub'
          description: Your part in clubs.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/ExportedTournament'
          description: Your part in tournaments.
        challenges:
          type: array
          items:
            $ref: '#/components/schemas/ExportedChallenge'
          description: Your entries in daily challenges.
      required:
      - format
      - exported_at
      - player
      - matchmaking
      - invitations
      - games
      - matches
      - damaged_games
      - messages
      - ratings
      - rating_changes
      - vacations
      - blocks
      - sanctions
      - reports
      - password_links
      - logged_names
      - friends
      - clubs
      - tournaments
      - challenges
    ActionLabel:
      type: object
      description: What a type of action is called, and what a player risks by it.
      properties:
        type:
          type: string
          description: 'The action''s `type`. Today one of: draw, take, pass, drop,
            meld, lay_off, discard, knock, declare, swap, buy.'
        label:
          type: string
          description: Its name, for a button.
        label_without_card:
          type: string
          nullable: true
          description: Its name where it may also be played with no card.
        warning:
          type: string
          nullable: true
          description: To be read before it is played, if it can cost the deal.
      required:
      - type
      - label
      - label_without_card
      - warning
    ActionRequest:
      type: object
      description: One action. An entry of `you.legal` may be sent back as it is.
      properties:
        type:
          type: string
          description: 'What to do, as in `you.legal`: `draw`, `take`, `meld`, `discard`
            and so on.'
        card:
          type: string
          nullable: true
          description: The card to discard or swap in, or to end the deal with.
        cards:
          type: array
          items:
            type: string
          nullable: true
          description: The cards to meld or lay off.
        melds:
          type: array
          items:
            type: array
            items:
              type: string
          nullable: true
          description: The groups of cards, for an action that lays down several at
            once.
        count:
          type: integer
          nullable: true
          description: How many cards to take from the pile, where more than one may
            be.
        onto:
          type: integer
          nullable: true
          description: The id of the meld on the table that the cards go to.
        text:
          type: string
          description: Ignored.
          nullable: true
        deadwood:
          type: integer
          nullable: true
          description: Ignored. It is here so that a knock of `you.legal` can be sent
            back as it is.
      required:
      - type
    ActionView:
      type: object
      description: One legal action, which is accepted when sent back as it is, or
        by its text.
      properties:
        type:
          type: string
          description: 'What it does. Today one of: draw, take, pass, drop, meld,
            lay_off, discard, knock, declare, swap, buy.'
        text:
          type: string
          description: The same action in the notation of moves, such as `discard
            Kd`. It is never translated.
        card:
          type: string
          nullable: true
          description: 'The card that a `discard`, `knock`, `declare` or `swap` puts
            down. A knock without one keeps the whole hand: a big gin.'
        cards:
          type: array
          items:
            type: string
          nullable: true
          description: The cards that a `lay_off`, or a `take` that lays off, adds
            to the meld `onto`.
        melds:
          type: array
          items:
            type: array
            items:
              type: string
          nullable: true
          description: The melds that a `meld` or a `take` lays, or that a `knock`
            names. In canasta, cards of a rank that your side has melded join that
            meld.
        count:
          type: integer
          nullable: true
          description: How many cards a `take` gets from the top of the pile, where
            it may get several. Absent means one, or in canasta the whole pile.
        onto:
          type: integer
          nullable: true
          description: The `id` of the table meld that gets `cards`, or the `card`
            of a swap.
        deadwood:
          type: integer
          nullable: true
          description: 'On a knock in `you.legal`: the points of deadwood that you
            would be left with. It is ignored when sent back.'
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
          description: Your case, in plain text. Only moderators read it.
      required:
      - text
    AppealView:
      type: object
      description: A plea against a sanction.
      properties:
        text:
          type: string
          description: What you wrote.
        status:
          type: string
          description: 'Whether a moderator has decided it, and how. Today one of:
            open, granted, denied.'
        answer:
          type: string
          nullable: true
          description: What the moderator wrote back, if anything.
        created_at:
          type: string
          format: date-time
          description: When you sent it.
        decided_at:
          type: string
          format: date-time
          nullable: true
          description: Null while it is open.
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
          description: The melds, each as its cards, written so that they can be sent
            in a move. In a run, a wild is followed by the card that it stands for,
            as in `X=9h`.
        deadwood:
          type: array
          items:
            type: string
          description: The cards that are in no meld, by rank and then by suit.
        points:
          type: integer
          description: 'What the hand counts against its holder: the value of `deadwood`.
            In Indian Rummy, melds count too until the hand has the two runs that
            it needs, up to 80 points.'
        exact:
          type: boolean
          description: False if the search was cut short, so that a layout with fewer
            points may exist.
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
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The player whom you block.
        created_at:
          type: string
          format: date-time
          description: Since when.
      required:
      - player
      - created_at
    BlockViewPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BlockView'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    CardValue:
      type: object
      description: What some cards count.
      properties:
        cards:
          type: string
          description: Which cards, in words.
        points:
          type: integer
          nullable: true
          description: Null where each counts its pips.
      required:
      - cards
      - points
    ChallengeDeal:
      type: object
      description: One of the deals of a closed challenge.
      properties:
        id:
          type: string
          description: The board, and a letter for its place in that board's pool,
            as in `2b`.
        board:
          type: integer
          description: The board on which it was played, from 1.
        holders:
          type: integer
          description: How many ranked entrants held it.
        best_lead:
          type: integer
          nullable: true
          description: The best of their leads. Null if none of them finished it.
        coach_lead:
          type: integer
          nullable: true
          description: The coach's points over the bot's. Null if it did not bring
            the deal to an end.
        game:
          type: string
          nullable: true
          description: The id of your own board, if you held this deal.
        your_lead:
          type: integer
          nullable: true
          description: Your points over the bot's, if you held it and finished it.
      required:
      - id
      - board
      - holders
      - best_lead
      - coach_lead
      - game
      - your_lead
    ChallengeDealPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChallengeDeal'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ChallengeEntry:
      type: object
      description: How your entry stands.
      properties:
        status:
          type: string
          description: 'Today one of: playing, completed, unfinished. The last was
            resigned, or met the close.'
        unranked:
          type: string
          nullable: true
          description: 'Why it is left out of the standings, or null. Today one of:
            guest, bot, struck, annulled.'
      required:
      - status
      - unranked
    ChallengePlay:
      type: object
      description: What one ranked entrant made of a deal.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The entrant.
        lead:
          type: integer
          nullable: true
          description: Their points over the bot's. More is better in every variant.
            Null if unfinished.
        score:
          type: number
          format: double
          description: '0 to 100: the share of the deal''s holders that they beat.
            An equal lead counts a half.'
      required:
      - player
      - lead
      - score
    ChallengePlayPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChallengePlay'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ChallengeReplay:
      type: object
      description: A deal as one entrant, or the coach, played it from seat 0.
      properties:
        view:
          allOf:
          - $ref: '#/components/schemas/GameView'
          description: The board as it ended, as a spectator sees it. The coach's
            is no game that can be fetched.
        replay:
          allOf:
          - $ref: '#/components/schemas/DealReplay'
          description: The table at each move, with both hands face up.
      required:
      - view
      - replay
    ChallengeStanding:
      type: object
      description: One entrant's place.
      properties:
        rank:
          type: integer
          description: From 1. Equal scores share a rank.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The entrant.
        score:
          type: number
          format: double
          description: '0 to 100: the mean, over their boards, of the share of that
            deal''s holders that they beat.'
        finished:
          type: integer
          description: How many boards they played to the end in time.
        lead:
          type: integer
          nullable: true
          description: Their points over the bot's, on those boards. Null until the
            challenge has closed.
      required:
      - rank
      - player
      - score
      - finished
      - lead
    ChallengeStandings:
      type: object
      description: One page of the standings.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChallengeStanding'
          description: The best first. An entry appears once it is over.
        next:
          type: string
          nullable: true
          description: The URL of the next page, if any.
        ranked:
          type: integer
          description: How many rows there are on all pages.
        you:
          allOf:
          - $ref: '#/components/schemas/ChallengeStanding'
          nullable: true
          description: Your own row, whatever its page. Null if you have none.
      required:
      - results
      - next
      - ranked
      - you
    ChallengeStreak:
      type: object
      description: A day counts if you played every board of one of its challenges
        to the end.
      properties:
        days:
          type: integer
          description: Days in a row, up to today or yesterday.
        best:
          type: integer
          description: Your longest streak.
        today:
          type: boolean
          description: Whether today counts already.
      required:
      - days
      - best
      - today
    ChallengeView:
      type: object
      description: One variant's challenge of one day.
      properties:
        id:
          type: string
          description: The challenge's id.
        variant:
          type: string
          description: The variant's key. It is played by two, with its default options.
        club:
          type: string
          nullable: true
          description: The id of the club whose own it is. Null for one that is open
            to everyone.
        club_name:
          type: string
          nullable: true
          description: That club's name.
        day:
          type: string
          description: The date, in UTC, on which it opened, as YYYY-MM-DD.
        status:
          type: string
          description: 'Today one of: open, closing, closed. While `closing`, it takes
            no entry and shows no card.'
        closes_at:
          type: string
          format: date-time
          description: A board that is not finished by then scores nothing, whatever
            its own clock says.
        boards:
          type: integer
          description: How many deals each entrant plays.
        bot:
          type: string
          description: The level of the bot that everyone meets.
        entrants:
          type: integer
          description: How many registered people have entered.
        pool:
          type: integer
          description: From how many deals each board is drawn. With 1, everyone has
            the same cards.
        game:
          type: string
          nullable: true
          description: The id of your entry, which is that of a match and of its first
            board. Null without one.
        entry:
          allOf:
          - $ref: '#/components/schemas/ChallengeEntry'
          nullable: true
          description: How that entry stands.
      required:
      - id
      - variant
      - club
      - club_name
      - day
      - status
      - closes_at
      - boards
      - bot
      - entrants
      - pool
      - game
      - entry
    ChallengeViewPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChallengeView'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ChatMessage:
      type: object
      description: Something said at a table.
      properties:
        id:
          type: string
          description: What a report of this message names.
        game:
          type: string
          description: The game's id. In a match it is always that of the first board.
        seq:
          type: integer
          description: Counts the game's messages from 1, apart from its events.
        seat:
          type: integer
          description: The writer's seat.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The writer.
        text:
          type: string
          description: 'Plain text, which may hold anything: never show it as HTML.
            Empty if `hidden`.'
        hidden:
          type: boolean
          description: A moderator hid it, or its writer deleted their account.
        at:
          type: string
          format: date-time
          description: When it was sent.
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
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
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
          description: The time for a whole turn, by default three days.
        on_timeout:
          type: string
          maxLength: 40
          description: '`autoplay` (default) or `forfeit`.'
          nullable: true
        bank_seconds:
          type: integer
          minimum: 0
          maximum: 2592000
          description: Each seat's reserve for overdue turns, in a game or a whole
            match.
          nullable: true
    ClubChallenges:
      type: object
      description: A club's own daily challenges.
      properties:
        variants:
          type: array
          items:
            type: string
          description: The keys of the variants in which it has one every day.
        offered:
          type: array
          items:
            type: string
          description: The keys of the variants in which it could have one.
      required:
      - variants
      - offered
    ClubGameRequest:
      type: object
      description: A game to create by the club's house rules.
      properties:
        preset:
          type: string
          maxLength: 60
          description: The id or name of one of the club's presets.
        invite:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 8
          nullable: true
          description: Members to keep seats for, by username or id. Any member may
            take another seat.
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
      required:
      - preset
    ClubInvite:
      type: object
      description: What an invite link leads to.
      properties:
        name:
          type: string
          description: The club's name.
        members:
          type: integer
          description: How many members it has.
        club:
          type: string
          nullable: true
          description: The club's id if you are a member already, and otherwise null.
      required:
      - name
      - members
      - club
    ClubMember:
      type: object
      description: Someone who belongs to a club.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Who they are.
        role:
          type: string
          description: 'What they may do. Today one of: owner, organiser, member.'
        joined_at:
          type: string
          format: date-time
          description: When they last joined.
      required:
      - player
      - role
      - joined_at
    ClubMemberPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubMember'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ClubNameRequest:
      type: object
      description: What to call a club.
      properties:
        name:
          type: string
          maxLength: 60
          description: One line of text.
      required:
      - name
    ClubNoticeRequest:
      type: object
      description: Something to tell the club.
      properties:
        text:
          type: string
          maxLength: 1000
          description: Plain text, which may have line breaks.
      required:
      - text
    ClubNoticeView:
      type: object
      description: A notice on a club's board.
      properties:
        id:
          type: string
          description: The notice's id.
        club:
          type: string
          description: The club's id.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Who wrote it.
        text:
          type: string
          description: Plain text, which may have line breaks.
        at:
          type: string
          format: date-time
          description: When it was posted.
      required:
      - id
      - club
      - player
      - text
      - at
    ClubNoticeViewPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubNoticeView'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ClubPairing:
      type: object
      description: A game that an organiser has proposed. It starts when all of its
        players have accepted.
      properties:
        variant:
          type: string
          description: The variant's key, as in `GET /variants`.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of the variant, with its value.
        seats:
          type: integer
          description: How many play.
        boards:
          type: integer
          description: More than 1 for a match.
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: The time for a turn, and what happens when it runs out.
        rated:
          type: boolean
          description: Whether it is asked to be rated. Options that make another
            game of it leave it unrated.
        id:
          type: string
          description: The pairing's id.
        club:
          type: string
          description: The club's id.
        organiser:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Who proposed it.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PairedPlayer'
          description: In the order of their seats.
        status:
          type: string
          description: 'How it stands. Today one of: waiting, started, declined, cancelled,
            expired.'
        game:
          type: string
          nullable: true
          description: Once it has started, the id of the game, or of the match's
            first board.
        created_at:
          type: string
          format: date-time
          description: When it was proposed.
        expires_at:
          type: string
          format: date-time
          description: When it lapses, if it is still waiting.
      required:
      - variant
      - options
      - seats
      - boards
      - clock
      - rated
      - id
      - club
      - organiser
      - players
      - status
      - game
      - created_at
      - expires_at
    ClubPairingPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubPairing'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ClubPairingRequest:
      type: object
      description: Who should play, and either a `preset` or a `variant` with any
        other terms.
      properties:
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
          description: The options that differ from the variant's defaults.
        boards:
          type: integer
          minimum: 2
          maximum: 12
          description: Makes a match of this many games of one deal each, all played
            at once.
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/ClockRequest'
          nullable: true
          description: By default, three days for a turn.
        rated:
          type: boolean
          nullable: true
          description: Whether it moves ratings, which only registered players have.
            By default it does not.
        players:
          type: array
          items:
            type: string
            maxLength: 40
          minItems: 2
          maxItems: 8
          description: A member's id or username for each seat, in order.
        preset:
          type: string
          maxLength: 60
          nullable: true
          description: The id or name of one of the club's presets.
        variant:
          type: string
          maxLength: 40
          nullable: true
          description: The variant's key, as in `GET /variants`.
      required:
      - players
    ClubPreset:
      type: object
      description: A club's house rules, which members pick when they create a game.
      properties:
        variant:
          type: string
          description: The variant's key, as in `GET /variants`.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of the variant, with its value.
        seats:
          type: integer
          description: How many play.
        boards:
          type: integer
          description: More than 1 for a match.
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: The time for a turn, and what happens when it runs out.
        rated:
          type: boolean
          description: Whether it is asked to be rated. Options that make another
            game of it leave it unrated.
        id:
          type: string
          description: The preset's id.
        name:
          type: string
          description: No other preset of the club has it, in any letter case.
        chosen_options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Only the options that were set. Send these as `options` to
            use or change the same rules.
      required:
      - variant
      - options
      - seats
      - boards
      - clock
      - rated
      - id
      - name
      - chosen_options
    ClubPresetPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubPreset'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ClubPresetRequest:
      type: object
      description: House rules to keep under a name.
      properties:
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
          description: The options that differ from the variant's defaults.
        boards:
          type: integer
          minimum: 2
          maximum: 12
          description: Makes a match of this many games of one deal each, all played
            at once.
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/ClockRequest'
          nullable: true
          description: By default, three days for a turn.
        rated:
          type: boolean
          nullable: true
          description: Whether it moves ratings, which only registered players have.
            By default it does not.
        name:
          type: string
          maxLength: 60
          description: One line of text, which no other preset of the club has.
        variant:
          type: string
          maxLength: 40
          description: The variant's key, as in `GET /variants`.
        seats:
          type: integer
          nullable: true
          description: How many play. By default, the variant's usual number.
      required:
      - name
      - variant
    ClubRivalry:
      type: object
      description: A member's results against one other member. A match counts as
        one game.
      properties:
        opponent:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The other member.
        games:
          type: integer
          description: The club's games in which both played.
        wins:
          type: integer
          description: Those that the member won and the opponent did not.
        draws:
          type: integer
          description: Those that both won, or that neither did.
        losses:
          type: integer
          description: Those that the opponent won and the member did not.
      required:
      - opponent
      - games
      - wins
      - draws
      - losses
    ClubRivalryPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubRivalry'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ClubRoleRequest:
      type: object
      description: A member's new role.
      properties:
        role:
          type: string
          maxLength: 40
          description: '`member`, `organiser`, or `owner` to hand the club over.'
      required:
      - role
    ClubStanding:
      type: object
      description: A member's results in the club's games. A match counts as one game.
      properties:
        rank:
          type: integer
          description: From 1. Members with the same `score` from as many `games`
            share it.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The member.
        score:
          type: number
          format: double
          description: 1 for each win, and a half for each draw.
        games:
          type: integer
          description: Their wins, draws and losses together.
        wins:
          type: integer
          description: Games that they won, alone or with others, and that somebody
            lost.
        draws:
          type: integer
          description: Games in which the whole table shared the win.
        losses:
          type: integer
          description: Games that they did not win.
      required:
      - rank
      - player
      - score
      - games
      - wins
      - draws
      - losses
    ClubStandingPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubStanding'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ClubView:
      type: object
      description: A club that you belong to.
      properties:
        id:
          type: string
          description: The club's id.
        name:
          type: string
          description: What its owner calls it. Two clubs may have the same name.
        role:
          type: string
          description: 'Yours. Today one of: owner, organiser, member.'
        members:
          type: integer
          description: How many members it has.
        join_code:
          type: string
          nullable: true
          description: Admits whoever sends it to `POST /clubs/join`. Null unless
            you are an organiser or owner.
        invite_url:
          type: string
          nullable: true
          description: The page of the site that joins with `join_code`, and null
            when that is.
        created_at:
          type: string
          format: date-time
          description: When it was founded.
      required:
      - id
      - name
      - role
      - members
      - join_code
      - invite_url
      - created_at
    ClubViewPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubView'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    Contract:
      type: object
      description: The melds that a player must lay, all at once, in this deal.
      properties:
        sets:
          type: integer
          description: How many sets it needs.
        runs:
          type: integer
          description: How many runs it needs.
        shortest_run:
          type: integer
          description: The fewest cards in its shortest run.
        whole_hand:
          type: boolean
          description: Whether the melds must use every card of the hand.
        text:
          type: string
          description: The contract in words, such as `two sets`.
        run_lengths:
          type: array
          items:
            type: integer
          description: The fewest cards in each of its runs, the longest first.
      required:
      - sets
      - runs
      - shortest_run
      - whole_hand
      - text
      - run_lengths
    CostPeriod:
      type: object
      description: Some deals that follow each other.
      properties:
        until:
          type: string
          format: date-time
          description: When the last of them ended.
        deals:
          type: integer
          description: How many they are.
        cost:
          type: number
          format: double
          description: The points that the player's decisions lost in one of them,
            on average.
      required:
      - until
      - deals
      - cost
    CostTrend:
      type: object
      description: A player's latest reviewed deals of one variant, up to 240. A lower
        cost is better.
      properties:
        variant:
          type: string
          description: The variant's key.
        deals:
          type: integer
          description: How many they are.
        cost:
          type: number
          format: double
          description: The points that the player's decisions lost in one of them,
            on average.
        periods:
          type: array
          items:
            $ref: '#/components/schemas/CostPeriod'
          description: The same deals in up to 12 parts, oldest first. Only the oldest
            may have fewer deals.
      required:
      - variant
      - deals
      - cost
      - periods
    DealReplay:
      type: object
      description: One finished deal, move by move, and its row of the scoresheet.
      properties:
        deal:
          type: integer
          description: The deal's number, from 1.
        frames:
          type: array
          items:
            $ref: '#/components/schemas/ReplayFrame'
          description: The deal itself, and then one for each move.
        next:
          type: string
          nullable: true
          description: Where the frames go on, in a very long deal.
        score:
          allOf:
          - $ref: '#/components/schemas/ScoreRow'
          description: How it was scored.
      required:
      - deal
      - frames
      - next
      - score
    EmailChangeRequest:
      type: object
      description: A new address, and the account's password.
      properties:
        email:
          type: string
          maxLength: 254
          description: Where to mail the link that confirms it.
        password:
          type: string
          maxLength: 256
          description: The account's password, so that a stolen token cannot change
            the address.
      required:
      - email
      - password
    EmailVerificationRequest:
      type: object
      description: The code from a mailed link.
      properties:
        code:
          type: string
          maxLength: 2000
          description: The code in any case, or a link or message that holds it.
      required:
      - code
    ExportedAdmission:
      type: object
      description: The invitation with which you signed up.
      properties:
        invitation:
          type: string
          nullable: true
          description: Its id. Null if it was a club's link.
        club:
          type: string
          nullable: true
          description: The id of the club that it put you in.
      required:
      - invitation
      - club
    ExportedChallenge:
      type: object
      description: Your entry in a daily challenge.
      properties:
        id:
          type: string
          description: The challenge's id.
        variant:
          type: string
          description: The variant's key.
        club:
          type: string
          nullable: true
          description: The id of the club whose own challenge it was.
        day:
          type: string
          description: The date, in UTC, on which it opened, as YYYY-MM-DD.
        entered_at:
          type: string
          format: date-time
          description: When you entered.
        game:
          type: string
          description: The id of the match, whose boards are among `games`.
        entry:
          allOf:
          - $ref: '#/components/schemas/ChallengeEntry'
          description: How it stands.
      required:
      - id
      - variant
      - club
      - day
      - entered_at
      - game
      - entry
    ExportedClub:
      type: object
      description: A club that you belong to, or one that you have left and that still
        holds words of yours.
      properties:
        id:
          type: string
          description: The club's id.
        name:
          type: string
          nullable: true
          description: Its name, if you are a member.
        role:
          type: string
          nullable: true
          description: 'Your role, if you are a member. Today one of: owner, organiser,
            member.'
        joined_at:
          type: string
          format: date-time
          nullable: true
          description: When you last joined, if you are a member.
        notices:
          type: array
          items:
            $ref: '#/components/schemas/ClubNoticeView'
          description: Those of your notices that are still on its board.
        pairings:
          type: array
          items:
            $ref: '#/components/schemas/ClubPairing'
          description: The pairings that name you or that you proposed, for as long
            as the club keeps them.
      required:
      - id
      - name
      - role
      - joined_at
      - notices
      - pairings
    ExportedGame:
      type: object
      description: A game of yours, or a board of a match.
      properties:
        view:
          allOf:
          - $ref: '#/components/schemas/GameView'
          description: The game as you may see it. Your time bank is at your seat.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RecordedMove'
          description: The moves that you or your orders made.
        record:
          allOf:
          - $ref: '#/components/schemas/Record'
          nullable: true
          description: Null until the game is finished and, in a daily challenge,
            until that has closed.
        orders:
          allOf:
          - $ref: '#/components/schemas/StandingOrders'
          nullable: true
          description: Your orders, if any stand.
        orders_stopped:
          allOf:
          - $ref: '#/components/schemas/OrdersStop'
          nullable: true
          description: Why your last ones ended.
        seen:
          type: integer
          description: The last `seq` that you marked as seen.
        reviews:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDeal'
          description: The coach's reviews that you have asked for.
      required:
      - view
      - moves
      - record
      - orders
      - orders_stopped
      - seen
      - reviews
    ExportedTournament:
      type: object
      description: Your part in one tournament. Its games are among your other games.
      properties:
        id:
          type: string
          description: The tournament's id.
        name:
          type: string
          nullable: true
          description: Its name, or null if it belongs to a club that you have left.
        organised:
          type: boolean
          description: Whether you created it.
        joined_at:
          type: string
          format: date-time
          nullable: true
          description: When you joined it, if you did.
        state:
          type: string
          nullable: true
          description: 'Whether you stayed in, or null if you never joined. Today
            one of: playing, eliminated, withdrawn, removed, absent.'
        entropy:
          type: string
          description: What you added to its shuffles.
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/TournamentRuling'
          description: The rulings that you made, and any that removed you.
      required:
      - id
      - name
      - organised
      - joined_at
      - state
      - entropy
      - rulings
    Fairness:
      type: object
      description: 'What fixes the shuffles: the SHA-256 of the server''s secret,
        and your own entropy.'
      properties:
        commitment:
          type: string
          description: The SHA-256 of the game's seed, in hexadecimal. The record
            of the finished game gives the seed.
        entropy:
          type: string
          nullable: true
          description: The text that your seat added to the shuffles. Null without
            a seat.
      required:
      - commitment
      - entropy
    FeedEvent:
      type: object
      description: |-
        An event of one of your games, or news of it, for which `seq` is null.

        News is `message`, `chat_changed`, `invited`, `rematch`, `clock_changed` or `name_changed`;
        more may come.
      properties:
        cursor:
          type: integer
          description: Its number in your feed, which counts up by one across all
            your games.
        game:
          type: string
          description: The id of the game.
        seq:
          type: integer
          nullable: true
          description: Its number among the game's events. Null for news.
        type:
          type: string
          description: 'What happened. Show `text` for a type that you do not know.
            Today one of: created, joined, declined, left, cancelled, deal_started,
            dealt, cut, turned, drew, took, passed, laid_out, melded, laid_off, discarded,
            knocked, declared, misdeclared, dropped, reshuffled, swapped, bought,
            dealt_foot, picked_up_foot, called_off, deal_ended, eliminated, timed_out,
            resigned, forfeited, adjudicated, annulled, game_ended, damaged, message,
            chat_changed, invited, rematch, clock_changed, name_changed.'
        deal:
          type: integer
          nullable: true
          description: The number of the deal in which it happened, or 0 before the
            first. Null for news.
        seat:
          type: integer
          nullable: true
          description: The seat that acted or is meant, such as the first to play
            in `deal_started` and the winner in `deal_ended`. Null if there is none.
        by:
          type: string
          nullable: true
          description: 'Who caused it. Null for news. Today one of: player, bot, timeout,
            staff, orders.'
        at:
          type: string
          format: date-time
          description: When it happened.
        cards:
          type: array
          items:
            type: string
          description: The cards that were dealt, drawn, taken, turned or played.
            Only their own seat is shown those of `dealt`, `drew` and `picked_up_foot`,
            and all but the first of `bought`. In `swapped` they are the card that
            was put in, and the wild that it freed.
        count:
          type: integer
          nullable: true
          description: How many cards were dealt, drawn, taken or reshuffled, whether
            or not you see them. In `bought`, how many came from the stock. Otherwise
            null.
        melds:
          type: array
          items:
            type: array
            items:
              type: string
          description: The new melds in `melded`, or the whole meld as it stands after
            `laid_off` or `swapped`. Otherwise empty.
        meld_ids:
          type: array
          items:
            type: integer
          description: For each of `melds`, its `id` on the table in that deal.
        onto:
          type: integer
          nullable: true
          description: The `id` of the meld that got the cards, in `laid_off` and
            `swapped`. Otherwise null.
        outcome:
          type: string
          nullable: true
          description: 'How the deal ended, in `deal_ended`. Otherwise null. Today
            one of: out, rummy, knock, undercut, gin, big_gin, declared, last_standing,
            shanghai, concealed, stalemate.'
        points:
          type: array
          items:
            type: integer
          description: What each seat scored, in `deal_ended`. Otherwise empty.
        totals:
          type: array
          items:
            type: integer
          description: Each seat's total, in `deal_ended` and in the `game_ended`
            of a game that was played out. Otherwise empty.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won, in `game_ended`. Otherwise empty.
        text:
          type: string
          description: The event as a sentence. It may hold players' names, so show
            it as plain text.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: '`text` as a key and arguments.'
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
      - meld_ids
      - onto
      - outcome
      - points
      - totals
      - winners
      - text
      - phrase
    FeedPage:
      type: object
      description: Your events in order. Send `cursor` as `after` next time; `next`
        is set if more is ready.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/FeedEvent'
          description: The events and news after the cursor that you sent, oldest
            first.
        next:
          type: string
          nullable: true
          description: The URL of the next page if more is ready now, or else null.
        cursor:
          type: integer
          description: Where this page ends. Send it as `after` next time.
      required:
      - results
      - next
      - cursor
    FieldError:
      type: object
      description: What is wrong with one field.
      properties:
        field:
          type: string
          description: Its path in the body, such as `clock.turn_seconds`, or the
            name of a parameter or header.
        detail:
          type: string
          description: What is wrong with it, as a sentence.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: '`detail` as a key and arguments.'
      required:
      - field
      - detail
      - phrase
    ForgottenPasswordRequest:
      type: object
      description: The verified address of an account.
      properties:
        email:
          type: string
          maxLength: 254
          description: In any case.
      required:
      - email
    Friend:
      type: object
      description: A friend, or someone between whom and you a request is open.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The other player.
        state:
          type: string
          description: '`asked`: you have asked them. `asking`: they are asking you.
            No list has a row with `none`. Today one of: asked, asking, friends, none.'
        since:
          type: string
          format: date-time
          nullable: true
          description: When the request was made, or for friends, when it was accepted.
            Null with `none`.
      required:
      - player
      - state
      - since
    GameClock:
      type: object
      description: The time for a whole turn, and what happens when it runs out.
      properties:
        turn_seconds:
          type: integer
          description: The time for each whole turn, in seconds.
        on_timeout:
          type: string
          description: 'Whether a turn that runs out is played for its player, or
            loses them the game. Today one of: autoplay, forfeit.'
        bank_seconds:
          type: integer
          description: The reserve that each seat began with, for a game or a whole
            match.
      required:
      - turn_seconds
      - on_timeout
      - bank_seconds
    GameEnd:
      type: object
      description: When and why a game ended.
      properties:
        at:
          type: string
          format: date-time
          description: When it ended.
        reason:
          type: string
          description: '`completed` if it was played to its end, and otherwise what
            cut it short. Today one of: completed, resigned, forfeited, adjudicated,
            annulled, abandoned, cancelled, declined, expired.'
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
          description: Its number in the game, from 1 and with no gaps.
        type:
          type: string
          description: 'What happened. Show `text` for a type that you do not know.
            Today one of: created, joined, declined, left, cancelled, deal_started,
            dealt, cut, turned, drew, took, passed, laid_out, melded, laid_off, discarded,
            knocked, declared, misdeclared, dropped, reshuffled, swapped, bought,
            dealt_foot, picked_up_foot, called_off, deal_ended, eliminated, timed_out,
            resigned, forfeited, adjudicated, annulled, game_ended, damaged.'
        deal:
          type: integer
          description: The number of the deal in which it happened, or 0 before the
            first.
        seat:
          type: integer
          nullable: true
          description: The seat that acted or is meant, such as the first to play
            in `deal_started` and the winner in `deal_ended`. Null if there is none.
        by:
          type: string
          description: 'Who caused it: the player, a built-in bot, a clock that ran
            out, staff, or standing orders. Today one of: player, bot, timeout, staff,
            orders.'
        at:
          type: string
          format: date-time
          description: When it happened.
        cards:
          type: array
          items:
            type: string
          description: The cards that were dealt, drawn, taken, turned or played.
            Only their own seat is shown those of `dealt`, `drew` and `picked_up_foot`,
            and all but the first of `bought`. In `swapped` they are the card that
            was put in, and the wild that it freed.
        count:
          type: integer
          nullable: true
          description: How many cards were dealt, drawn, taken or reshuffled, whether
            or not you see them. In `bought`, how many came from the stock. Otherwise
            null.
        melds:
          type: array
          items:
            type: array
            items:
              type: string
          description: The new melds in `melded`, or the whole meld as it stands after
            `laid_off` or `swapped`. Otherwise empty.
        meld_ids:
          type: array
          items:
            type: integer
          description: For each of `melds`, its `id` on the table in that deal.
        onto:
          type: integer
          nullable: true
          description: The `id` of the meld that got the cards, in `laid_off` and
            `swapped`. Otherwise null.
        outcome:
          type: string
          nullable: true
          description: 'How the deal ended, in `deal_ended`. Otherwise null. Today
            one of: out, rummy, knock, undercut, gin, big_gin, declared, last_standing,
            shanghai, concealed, stalemate.'
        points:
          type: array
          items:
            type: integer
          description: What each seat scored, in `deal_ended`. Otherwise empty.
        totals:
          type: array
          items:
            type: integer
          description: Each seat's total, in `deal_ended` and in the `game_ended`
            of a game that was played out. Otherwise empty.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won, in `game_ended`. Otherwise empty.
        text:
          type: string
          description: The event as a sentence. It may hold players' names, so show
            it as plain text.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: '`text` as a key and arguments.'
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
      - meld_ids
      - onto
      - outcome
      - points
      - totals
      - winners
      - text
      - phrase
    GameEventPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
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
          description: 'The games of this page: the nearest deadline first, then the
            latest to end or be created.'
        next:
          type: string
          nullable: true
          description: The URL of the next page, or null on the last.
        cursor:
          type: integer
          description: Your feed's cursor when the list was read. Send it as `after`
            to miss nothing.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/MatchStanding'
          description: Each match that has a board on this page.
      required:
      - results
      - next
      - cursor
      - matches
    GameReview:
      type: object
      description: The coach's review of your finished deals. Until it is `ready`,
        some are missing.
      properties:
        seat:
          type: integer
          description: Your seat, whose play this is.
        ready:
          type: boolean
          description: Whether every finished deal has been reviewed. If not, ask
            again in a few seconds.
        deals:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDeal'
          description: The deals reviewed so far, in order.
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
          description: Its number, from 0. Turns go round in this order.
        team:
          type: integer
          description: Seats with the same number are partners. Without partners it
            equals `seat`.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          nullable: true
          description: Who sits here. Null for an empty seat, or one that a built-in
            bot has had from the start.
        invited:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          nullable: true
          description: The player for whom this empty seat is kept, or null.
        bot:
          type: string
          nullable: true
          description: 'The level of its built-in bot, or null. Today one of: easy,
            medium, hard, expert.'
        state:
          type: string
          description: '`dropped` lasts for one deal, `eliminated` means out of a
            pool, and the last two mean that its player left. Today one of: playing,
            dropped, eliminated, resigned, forfeited.'
        cards:
          type: integer
          description: How many cards it holds.
        total:
          type: integer
          description: Its points from the finished deals. Partners each show their
            side's total.
        timeouts:
          type: integer
          description: How many of its turns in a row have run out of time.
        bank_seconds:
          type: integer
          description: What is left of its time bank.
        opened:
          type: boolean
          nullable: true
          description: Whether it, or its side, has melded in this deal. Null where
            no melds are laid on the table.
        opening_minimum:
          type: integer
          nullable: true
          description: The points that its side's first melds must be worth in this
            deal. Null in variants with no such minimum.
        red_threes:
          type: array
          items:
            type: string
          description: The red threes that it has laid out in this deal of canasta.
            Empty in other variants.
        foot:
          type: integer
          nullable: true
          description: 'How many cards its foot holds: 0 once it is picked up. Null
            where no feet are dealt.'
        buys_left:
          type: integer
          nullable: true
          description: How many more cards it may buy in this deal. Null where there
            is no buying.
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
      - bank_seconds
      - opened
      - opening_minimum
      - red_threes
      - foot
      - buys_left
    GameSummary:
      type: object
      description: A row in a list of games.
      properties:
        id:
          type: string
          description: The game's id, for the routes under `/games/{id}`.
        variant:
          type: string
          description: 'The key of the game that is played, from `GET /variants`.
            Today one of: rummy, gin, knock, rummy500, indian, shanghai, canasta,
            hand_and_foot.'
        match:
          allOf:
          - $ref: '#/components/schemas/MatchRef'
          nullable: true
          description: The match of which it is a board, or null.
        club:
          type: string
          nullable: true
          description: The id of the club in which it is played.
        tournament:
          type: string
          nullable: true
          description: The id of its tournament.
        challenge:
          type: string
          nullable: true
          description: The id of its daily challenge.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of its variant, with the defaults filled in. Empty
            if they are damaged.
        status:
          type: string
          description: 'A game is `waiting` until its seats are full, and `cancelled`
            if it never started. Today one of: waiting, active, finished, cancelled.'
        version:
          type: integer
          description: The `seq` of its last event. Chat and changes to the clock
            leave it alone.
        deal:
          type: integer
          description: The number of the running deal, or of the last one once the
            game is over. 0 before the first.
        rated:
          type: boolean
          description: Whether its result counts for ratings.
        unrated:
          allOf:
          - $ref: '#/components/schemas/Unrated'
          nullable: true
          description: Why it is not rated although it was meant to be, or null.
        visibility:
          type: string
          description: 'Who may watch: its players and invitees, anyone, or the members
            of its club. Today one of: private, public, club.'
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: Its time limits.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        ended:
          allOf:
          - $ref: '#/components/schemas/GameEnd'
          nullable: true
          description: When and why it ended. Null until then.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
          description: Every seat, in order of number.
        your_seat:
          type: integer
          nullable: true
          description: Your seat's number, or null if you have none.
        turn:
          allOf:
          - $ref: '#/components/schemas/GameTurn'
          nullable: true
          description: Who is to play, and until when. Null unless the game is active.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won. Empty until it is finished, or if nobody
            won.
        ranking:
          type: array
          items:
            type: integer
          description: Each seat's place, from 1; seats that tie share one. Empty
            until the game is finished, and once it is annulled.
        aborted:
          type: boolean
          description: Someone left before everyone had moved, so it counts in no
            statistics.
        damaged:
          type: boolean
          description: The server cannot read its cards, so it has no `turn` or totals.
        last_event:
          allOf:
          - $ref: '#/components/schemas/GameEvent'
          description: The latest event, as you may know it.
        unread_messages:
          type: integer
          description: How many chat messages you have not marked as read.
        seen:
          type: integer
          nullable: true
          description: The last `seq` that you marked as seen. Null without a seat.
      required:
      - id
      - variant
      - match
      - club
      - tournament
      - challenge
      - options
      - status
      - version
      - deal
      - rated
      - unrated
      - visibility
      - clock
      - created_at
      - ended
      - seats
      - your_seat
      - turn
      - winners
      - ranking
      - aborted
      - damaged
      - last_event
      - unread_messages
      - seen
    GameSummaryPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    GameTurn:
      type: object
      description: Who is to play. A paused clock has no deadline; in an outage it
        has an estimate.
      properties:
        seat:
          type: integer
          description: The seat that is to play.
        phase:
          type: string
          description: 'In `offer` it takes or passes gin''s first upcard, in `draw`
            it gets a card, and in `play` it melds and ends the turn. Today one of:
            offer, draw, play.'
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When the turn runs out, with the time bank included. Null while
            the clock is paused.
        seconds_left:
          type: integer
          description: The time until then, when the answer was made. Count down from
            this, as a device's clock may be wrong.
        paused:
          type: string
          nullable: true
          description: 'Why the clock is stopped, or null while it runs. Today one
            of: vacation, staff, frozen, outage.'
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
          description: The game's id, for the routes under `/games/{id}`.
        variant:
          type: string
          description: 'The key of the game that is played, from `GET /variants`.
            Today one of: rummy, gin, knock, rummy500, indian, shanghai, canasta,
            hand_and_foot.'
        match:
          allOf:
          - $ref: '#/components/schemas/MatchRef'
          nullable: true
          description: The match of which it is a board, or null.
        club:
          type: string
          nullable: true
          description: The id of the club in which it is played.
        tournament:
          type: string
          nullable: true
          description: The id of its tournament.
        challenge:
          type: string
          nullable: true
          description: The id of its daily challenge.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of its variant, with the defaults filled in.
        status:
          type: string
          description: 'A game is `waiting` until its seats are full, and `cancelled`
            if it never started. Today one of: waiting, active, finished, cancelled.'
        version:
          type: integer
          description: The `seq` of its last event. Chat and changes to the clock
            leave it alone.
        preset:
          type: boolean
          description: Whether its creator stacked the first deal, and so may know
            hidden cards.
        rated:
          type: boolean
          description: Whether its result counts for ratings.
        unrated:
          allOf:
          - $ref: '#/components/schemas/Unrated'
          nullable: true
          description: Why it is not rated although it was meant to be, or null.
        visibility:
          type: string
          description: 'Who may watch: its players and invitees, anyone, or the members
            of its club. Today one of: private, public, club.'
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: Its time limits.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        ended:
          allOf:
          - $ref: '#/components/schemas/GameEnd'
          nullable: true
          description: When and why it ended. Null until then.
        join_code:
          type: string
          nullable: true
          description: The code with which others take a free seat. Only those who
            have a seat are shown it.
        invite_url:
          type: string
          nullable: true
          description: A link to the page that joins with `join_code`. Null when that
            is.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
          description: Every seat, in order of number.
        you:
          allOf:
          - $ref: '#/components/schemas/YouView'
          nullable: true
          description: Your hand, and what you may do. Null for a spectator, and for
            whoever has left a running game.
        turn:
          allOf:
          - $ref: '#/components/schemas/GameTurn'
          nullable: true
          description: Who is to play, and until when. Null unless the game is active.
        table:
          allOf:
          - $ref: '#/components/schemas/TableView'
          description: The cards that everyone can see, and the terms of this deal.
        scoresheet:
          type: array
          items:
            $ref: '#/components/schemas/ScoreRow'
          description: A row for each finished deal, oldest first.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won. Empty until it is finished, or if nobody
            won.
        ranking:
          type: array
          items:
            type: integer
          description: Each seat's place, from 1; seats that tie share one. Empty
            until the game is finished, and once it is annulled.
        aborted:
          type: boolean
          description: Someone left before everyone had moved, so it counts in no
            statistics.
        fairness:
          allOf:
          - $ref: '#/components/schemas/Fairness'
          description: What you need in order to check the shuffles afterwards.
        traits:
          allOf:
          - $ref: '#/components/schemas/Traits'
          description: What this table's rules mean, so that an app need not know
            the variant.
      required:
      - id
      - variant
      - match
      - club
      - tournament
      - challenge
      - options
      - status
      - version
      - preset
      - rated
      - unrated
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
      - ranking
      - aborted
      - fairness
      - traits
    GroupLabel:
      type: object
      description: What some cards of a hand make together.
      properties:
        kind:
          type: string
          description: 'What they make. Today one of: pure_run, run, set, wilds, none.'
        text:
          type: string
          description: '`kind` in words, for a caption.'
      required:
      - kind
      - text
    GroupLabels:
      type: object
      description: What each group makes, in the order in which they were sent.
      properties:
        groups:
          type: array
          items:
            $ref: '#/components/schemas/GroupLabel'
          description: One label for each group.
      required:
      - groups
    GroupsRequest:
      type: object
      description: A hand in groups.
      properties:
        variant:
          type: string
          maxLength: 40
          description: The variant's key, from `GET /variants`.
        groups:
          type: array
          items:
            type: array
            items:
              type: string
              maxLength: 40
          description: The cards of each group, as the player has arranged them.
        wild_rank:
          type: string
          maxLength: 40
          nullable: true
          description: The deal's wild rank, in a variant that has one.
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
          description: The game's options, where they differ from the defaults.
      required:
      - variant
      - groups
    GuestRequest:
      type: object
      description: A new guest. Without a name, they are given one.
      properties:
        name:
          type: string
          maxLength: 30
          nullable: true
          description: What other players see.
        language:
          type: string
          maxLength: 35
          nullable: true
          description: A code from `/about`, such as `es`. `es-MX` reads as `es`.
        device:
          type: string
          maxLength: 60
          description: A name for the new token, such as `Ada's phone`.
    HandRequest:
      type: object
      description: Cards to lay out. `wild_rank` is for the variants that have one.
      properties:
        variant:
          type: string
          maxLength: 40
          description: The variant's key, as in `GET /variants`.
        cards:
          type: array
          items:
            type: string
            maxLength: 40
          description: The hand, such as `7h`, `Td` and `X` for a joker.
        wild_rank:
          type: string
          maxLength: 40
          nullable: true
          description: The rank that is wild, such as `7`.
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
          description: The options that differ from the variant's defaults.
      required:
      - variant
      - cards
    HeadToHead:
      type: object
      description: How you have done against one player, in all variants. A match
        counts once.
      properties:
        wins:
          type: integer
          description: The finished games that you won and they did not.
        draws:
          type: integer
          description: Those that you both won, or that neither of you won.
        losses:
          type: integer
          description: Those that they won and you did not.
      required:
      - wins
      - draws
      - losses
    Hint:
      type: object
      description: 'What the coach would play: its whole move as `text`, and the first
        `action` of that.'
      properties:
        version:
          type: integer
          description: The game's version that it is for. Send it as the move's `expected_version`.
        action:
          allOf:
          - $ref: '#/components/schemas/ActionView'
          description: The move's first action.
        text:
          type: string
          description: The whole move in notation, which you can send as a move's
            `text`.
        reason:
          type: string
          description: A sentence in its favour.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: The `reason` as a key and its values, for an app that words
            it itself.
      required:
      - version
      - action
      - text
      - reason
      - phrase
    Interval:
      type: object
      description: A 95% interval for the points that a move loses on average.
      properties:
        low:
          type: number
          format: double
          description: The least. At zero or below, the move may be as good as the
            coach's.
        high:
          type: number
          format: double
          description: The most.
      required:
      - low
      - high
    InvitationRequest:
      type: object
      description: An invitation to try.
      properties:
        invitation:
          type: string
          maxLength: 2000
          description: 'An invitation or a club''s link: its code, the link, or a
            message that holds it.'
      required:
      - invitation
    Invite:
      type: object
      description: What a joiner would agree to.
      properties:
        id:
          type: string
          description: The game's id, for the routes under `/games/{id}`.
        variant:
          type: string
          description: 'The key of the game that is played, from `GET /variants`.
            Today one of: rummy, gin, knock, rummy500, indian, shanghai, canasta,
            hand_and_foot.'
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of its variant, with the defaults filled in.
        status:
          type: string
          description: 'A game is `waiting` until its seats are full, and `cancelled`
            if it never started. Today one of: waiting, active, finished, cancelled.'
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: Its time limits.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
          description: Every seat, with who has taken it or is invited to it. Cards
            and totals are always 0 here.
        rated:
          type: boolean
          description: Whether its result counts for ratings.
        unrated:
          allOf:
          - $ref: '#/components/schemas/Unrated'
          nullable: true
          description: Why it is not rated although it was meant to be, or null.
        preset:
          type: boolean
          description: Whether its creator stacked the first deal, and so may know
            hidden cards.
        visibility:
          type: string
          description: 'Who may watch: its players and invitees, anyone, or the members
            of its club. Today one of: private, public, club.'
        commitment:
          type: string
          description: The SHA-256 of the game's seed, which was fixed before you
            add your entropy.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        boards:
          type: integer
          description: More than 1 for a match.
        estimated_days:
          type: integer
          description: How long it usually takes if everyone visits once a day.
      required:
      - id
      - variant
      - options
      - status
      - clock
      - seats
      - rated
      - unrated
      - preset
      - visibility
      - commitment
      - created_at
      - boards
      - estimated_days
    InvitingClub:
      type: object
      description: The club that an invitation puts its bearer in.
      properties:
        id:
          type: string
          description: Names it in `/clubs/{club_id}`, for its members.
        name:
          type: string
          description: As its members see it.
      required:
      - id
      - name
    JoinClubRequest:
      type: object
      description: An invitation to a club.
      properties:
        code:
          type: string
          maxLength: 2000
          description: Its code in any case, with spaces or dashes, or a link or message
            that holds it.
      required:
      - code
    JoinRequest:
      type: object
      description: A join code in any case, with spaces or dashes, or a link or message
        that holds it.
      properties:
        code:
          type: string
          maxLength: 2000
          description: The code, or any text that holds it.
        seat:
          type: integer
          nullable: true
          description: The seat to take, from 0. By default, the first that is free.
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
      required:
      - code
    LanguageInfo:
      type: object
      description: 'A language that the server speaks: its code, and its own name
        for itself.'
      properties:
        code:
          type: string
          description: For `Accept-Language`, and `language` in `/me`.
        name:
          type: string
          description: In that language.
      required:
      - code
      - name
    Leader:
      type: object
      description: A row of a leaderboard. Equal ratings share a `rank`; provisional
        ones follow the others.
      properties:
        rank:
          type: integer
          description: From 1.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Whose rating it is.
        rating:
          type: integer
          description: Their rating in this variant.
        deviation:
          type: integer
          description: How uncertain the rating is, in its own points.
        games:
          type: integer
          description: How many rated games they have played in this variant.
        provisional:
          type: boolean
          description: Whether it rests on too few games to be trusted.
      required:
      - rank
      - player
      - rating
      - deviation
      - games
      - provisional
    LeaderPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ListedFriend:
      type: object
      description: A row of your list of friends and requests.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The other player.
        state:
          type: string
          description: '`asked`: you have asked them. `asking`: they are asking you.
            No list has a row with `none`. Today one of: asked, asking, friends, none.'
        since:
          type: string
          format: date-time
          nullable: true
          description: When the request was made, or for friends, when it was accepted.
            Null with `none`.
        score:
          allOf:
          - $ref: '#/components/schemas/HeadToHead'
          description: How you have done against them.
      required:
      - player
      - state
      - since
      - score
    ListedFriendPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedFriend'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    MailDelivery:
      type: object
      description: How mail fares at the address that awaits its code, or else at
        your confirmed one.
      properties:
        address:
          type: string
          nullable: true
          description: Null if you have given none.
        confirmed:
          type: boolean
          description: The code that was mailed to this address has come back.
        status:
          type: string
          description: 'What became of the last mail to it. Today one of: none, sending,
            sent, delayed, refused.'
        detail:
          type: string
          nullable: true
          description: Why it is delayed or was refused.
      required:
      - address
      - confirmed
      - status
      - detail
    MatchRef:
      type: object
      description: The match of which a game is one board. Boards are numbered from
        1.
      properties:
        id:
          type: string
          description: The match's id, for `GET /matches/{id}`. It is also the id
            of its first board.
        board:
          type: integer
          description: Which board this game is.
        boards:
          type: integer
          description: How many boards the match has.
      required:
      - id
      - board
      - boards
    MatchStanding:
      type: object
      description: How a match stands, for one row in a list.
      properties:
        id:
          type: string
          description: The match's id, which is also that of its first board.
        status:
          type: string
          description: 'A match is `active` until its last board is over. Today one
            of: waiting, active, finished, cancelled.'
        boards:
          type: integer
          description: How many boards it has.
        finished:
          type: integer
          description: How many of its boards are finished.
        waiting:
          type: array
          items:
            type: string
          description: The ids of the boards that wait for you, most urgent first.
        unseen:
          type: array
          items:
            type: string
          description: The ids of the boards with events that you have not marked
            as seen. Once the match is over, seeing its end on one board empties it.
        ended:
          allOf:
          - $ref: '#/components/schemas/GameEnd'
          nullable: true
          description: When and why the match ended. Null until then.
        totals:
          type: array
          items:
            type: integer
          description: Each seat's points, summed over the finished boards.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won the match. Empty until it is finished, or
            if nobody won.
        ranking:
          type: array
          items:
            type: integer
          description: Each seat's place, from 1; seats that tie share one. Empty
            until the game is finished, and once it is annulled.
      required:
      - id
      - status
      - boards
      - finished
      - waiting
      - unseen
      - ended
      - totals
      - winners
      - ranking
    MatchView:
      type: object
      description: A match, with its boards in order. A seat's `total` is the match's,
        and its `cards` are 0.
      properties:
        id:
          type: string
          description: The match's id, which is also that of its first board.
        variant:
          type: string
          description: 'The key of the game that is played, from `GET /variants`.
            Today one of: rummy, gin, knock, rummy500, indian, shanghai, canasta,
            hand_and_foot.'
        status:
          type: string
          description: 'A match is `active` until its last board is over. Today one
            of: waiting, active, finished, cancelled.'
        rated:
          type: boolean
          description: Whether its result counts for ratings.
        unrated:
          allOf:
          - $ref: '#/components/schemas/Unrated'
          nullable: true
          description: Why it is not rated although it was meant to be, or null.
        ended:
          allOf:
          - $ref: '#/components/schemas/GameEnd'
          nullable: true
          description: When and why the match ended. Null until then.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
          description: Every seat, in order of number.
        your_seat:
          type: integer
          nullable: true
          description: Your seat's number, or null if you have none.
        boards:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
          description: A summary of each board, from the first.
        totals:
          type: array
          items:
            type: integer
          description: Each seat's points, summed over the finished boards.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won the match. Empty until it is finished, or
            if nobody won.
        ranking:
          type: array
          items:
            type: integer
          description: Each seat's place, from 1; seats that tie share one. Empty
            until the game is finished, and once it is annulled.
        aborted:
          type: boolean
          description: Someone left before everyone had moved, so it counts in no
            statistics.
      required:
      - id
      - variant
      - status
      - rated
      - unrated
      - ended
      - seats
      - your_seat
      - boards
      - totals
      - winners
      - ranking
      - aborted
    Matchmaking:
      type: object
      description: Where you stand in the queue. When you are `idle`, all else is
        null.
      properties:
        status:
          type: string
          description: 'How your search stands. `refused` means that you may no longer
            play such a game. Today one of: idle, waiting, matched, expired, refused.'
        game:
          type: string
          nullable: true
          description: The id of your game, once you are `matched`.
        variant:
          type: string
          nullable: true
          description: The key of the variant that you asked for.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          nullable: true
          description: Its options, with the defaults filled in.
        seats:
          type: integer
          nullable: true
          description: How many players the game will have.
        boards:
          type: integer
          nullable: true
          description: More than 1 if you asked for a match.
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          nullable: true
          description: The clock that you asked for.
        rated:
          type: boolean
          nullable: true
          description: Whether you asked for a rated game.
        rating:
          type: integer
          nullable: true
          description: The rating by which you are paired.
        window:
          type: integer
          nullable: true
          description: How far from your `rating` an opponent's may be by now. Null
            unless you are `waiting`.
        bot:
          type: string
          nullable: true
          description: The level of the bots that you will accept, if any.
        bot_at:
          type: string
          format: date-time
          nullable: true
          description: From when those bots fill the empty seats.
        created_at:
          type: string
          format: date-time
          nullable: true
          description: When you joined the queue.
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: When the search is given up.
      required:
      - status
      - game
      - variant
      - options
      - seats
      - boards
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
          description: A `key` from `/variants`, such as `gin`.
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
          description: The rules that differ from the variant's defaults.
        seats:
          type: integer
          nullable: true
          description: How many play. By default the variant's usual number.
        boards:
          type: integer
          minimum: 2
          maximum: 12
          description: Makes a match of this many games of one deal each, all played
            at once.
          nullable: true
        clock:
          allOf:
          - $ref: '#/components/schemas/ClockRequest'
          nullable: true
          description: The time for each turn.
        rated:
          type: boolean
          nullable: true
          description: Whether it changes ratings, which needs a registered account.
            By default it does not.
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
        bot:
          type: string
          maxLength: 40
          description: '`easy`, `medium`, `hard` or `expert`: who plays you if nobody
            comes.'
          nullable: true
        bot_after_seconds:
          type: integer
          minimum: 0
          maximum: 604800
          description: How long to wait for people before `bot` takes the free seats.
            By default 30.
          nullable: true
        bot_accounts:
          type: boolean
          nullable: true
          description: Also meet accounts that have declared themselves bots. By default
            only a bot does.
      required:
      - variant
    MeldView:
      type: object
      description: 'A meld on the table: who began it, its cards, and who laid each
        of them.'
      properties:
        id:
          type: integer
          description: Its number in this deal, from 1, in the order of laying. A
            lay-off names it as `onto`.
        seat:
          type: integer
          description: The seat that began it.
        kind:
          type: string
          description: 'What sort of meld it is. Today one of: set, run.'
        cards:
          type: array
          items:
            type: string
          description: A run's cards from low to high, or a set's in the order of
            laying. In a run, a wild is followed by the card that it stands for, as
            in `X=9h`.
        laid_by:
          type: array
          items:
            type: integer
          description: For each of `cards`, the seat that laid it.
        complete:
          type: boolean
          nullable: true
          description: Whether it has reached `traits.complete_meld` cards, which
            makes it a canasta or a book. Null in variants that have no such size.
        natural:
          type: boolean
          nullable: true
          description: Whether it holds no wild, complete or not. Null where `complete`
            is.
      required:
      - id
      - seat
      - kind
      - cards
      - laid_by
      - complete
      - natural
    ModerationNews:
      type: object
      description: |-
        A sanction that was given, undone, appealed in vain or has ended; a settled report; or a
        password link that staff made, or that was used.
      properties:
        id:
          type: string
          description: Changes whenever there is more to tell.
        sanction:
          allOf:
          - $ref: '#/components/schemas/SanctionView'
          nullable: true
          description: Null if the news is of something else.
        report:
          allOf:
          - $ref: '#/components/schemas/ReportView'
          nullable: true
          description: A report of yours. Null if the news is of something else.
        password_link:
          allOf:
          - $ref: '#/components/schemas/PasswordLinkInfo'
          nullable: true
          description: It is news to each of your devices for 30 days. Null if the
            news is of something else.
      required:
      - id
      - sanction
      - report
      - password_link
    MovePreview:
      type: object
      description: What a move that is allowed would leave. It draws no card, and
        scores nothing.
      properties:
        text:
          type: string
          description: The move as the server reads it, in the notation of moves.
        hand:
          type: array
          items:
            type: string
          description: 'Your cards after the move, without any that it would draw.
            Empty after a move that takes you out of the deal: a drop, or a wrong
            declaration where that is penalised.'
        arrangement:
          allOf:
          - $ref: '#/components/schemas/Arrangement'
          description: The best layout of `hand`; for a knock that names its melds,
            the layout that it names.
        melds:
          type: array
          items:
            $ref: '#/components/schemas/MeldView'
          description: All the melds on the table after the move, with the ids that
            new ones would get.
        draws:
          type: integer
          description: How many cards it would draw from the stock, not counting any
            that replace a red three.
        picks_up_foot:
          type: boolean
          description: Whether it would empty your hand, and so get you your foot.
            `hand` is then empty.
        ends_turn:
          type: boolean
          description: Whether your turn would be over. Always false for a draw.
        ends_deal:
          type: boolean
          description: Whether the deal would be over. Always false for a draw, although
            one can end a canasta deal, since that depends on a hidden card.
        version:
          type: integer
          description: The game's version that it was worked out for. Send it as the
            move's `expected_version`.
      required:
      - text
      - hand
      - arrangement
      - melds
      - draws
      - picks_up_foot
      - ends_turn
      - ends_deal
      - version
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
          description: The actions, in order.
        text:
          type: string
          description: Actions joined by `;`, or one on each line.
          nullable: true
        expected_version:
          type: integer
          nullable: true
          description: Refuse the move if the game has moved on from this version.
        orders:
          allOf:
          - $ref: '#/components/schemas/OrdersRequest'
          nullable: true
          description: Standing orders, which are set if the move is accepted.
    NewGameRequest:
      type: object
      description: A game to create. Bots take the last seats or `bot_seats`, and
        invitees the first free.
      properties:
        variant:
          type: string
          maxLength: 40
          description: The variant's key, as in `GET /variants`.
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
          description: The options that differ from the variant's defaults.
        seats:
          type: integer
          nullable: true
          description: How many play. By default, the variant's usual number.
        boards:
          type: integer
          minimum: 2
          maximum: 12
          description: Makes a match of this many games of one deal each, all played
            at once.
          nullable: true
        bots:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 8
          nullable: true
          description: 'A level for each built-in bot: `easy`, `medium`, `hard` or
            `expert`.'
        bot_seats:
          type: array
          items:
            type: integer
          maxItems: 8
          nullable: true
          description: The seat of each of `bots`. Seat 0 is yours.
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
          description: By default, three days for a turn.
        club:
          type: string
          maxLength: 40
          nullable: true
          description: The id of a club of yours. Only its members can then join,
            be invited or watch.
        visibility:
          type: string
          maxLength: 40
          nullable: true
          description: 'Who finds and watches it: `private`, `public` or `club`. The
            default is `club` with a `club`, and otherwise `private`. A club''s game
            cannot be public.'
        rated:
          type: boolean
          nullable: true
          description: Whether it moves ratings, which takes registered players and
            no bots or `setup`.
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle.
          nullable: true
        setup:
          allOf:
          - $ref: '#/components/schemas/SetupRequest'
          nullable: true
          description: A stacked first deal, for teaching and for tests.
      required:
      - variant
    NewMessageRequest:
      type: object
      description: Something to say to the table.
      properties:
        text:
          type: string
          maxLength: 500
          description: Plain text. It is refused if it holds a word on the operator's
            list.
      required:
      - text
    NewOrdersRequest:
      type: object
      description: Standing orders, in place of any that you have given.
      properties:
        take:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 60
          description: Cards to take from the top of the pile.
          nullable: true
        keep:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 60
          description: Cards to keep if they are drawn.
          nullable: true
        discard:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 60
          description: Cards of your hand to throw for one taken or kept, in order.
          nullable: true
        turns:
          type: integer
          minimum: 1
          maximum: 20
          description: By default 5.
          nullable: true
        buy:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 60
          nullable: true
          description: Cards to ask for out of turn, where buying is on. Each is bought
            once.
        expected_version:
          type: integer
          description: Refuse them if the game has moved on from this version.
          nullable: true
    NewTournamentRequest:
      type: object
      description: A tournament to create. Its organiser plays only by joining.
      properties:
        name:
          type: string
          maxLength: 60
          description: What to call it.
        variant:
          type: string
          maxLength: 40
          description: The key of a variant that two can play.
        format:
          type: string
          maxLength: 40
          description: 'How its players are paired. Today one of: round_robin, swiss,
            knockout.'
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
          description: The variant's options, as for a game.
        clock:
          allOf:
          - $ref: '#/components/schemas/ClockRequest'
          nullable: true
          description: The clock of each game.
        boards:
          type: integer
          minimum: 2
          maximum: 12
          description: Makes each pairing a match of this many boards, in place of
            a whole game. Makes a match of this many games of one deal each, all played
            at once.
          nullable: true
        rounds:
          type: integer
          minimum: 1
          maximum: 15
          nullable: true
          description: For a Swiss. By default, as many as a knockout of its entrants
            would take.
        round_days:
          type: integer
          minimum: 1
          maximum: 365
          nullable: true
          description: The longest that a round may last, by default 365. Then whoever
            leads a game wins it.
        club:
          type: string
          maxLength: 40
          nullable: true
          description: The id of a club that you organise. Only its members can then
            see or join it.
        rated:
          type: boolean
          nullable: true
          description: Whether its games move ratings. Only registered players can
            then join.
        allow_bots:
          type: boolean
          nullable: true
          description: Whether bot accounts may join. By default they may not.
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When it starts by itself, within 90 days. A time with no offset
            is in UTC.
      required:
      - name
      - variant
      - format
    NewWebhook:
      type: object
      description: A webhook, with the secret that verifies its signatures. It is
        never shown again.
      properties:
        id:
          type: string
          description: Names it in `DELETE /me/webhooks/{webhook_id}`, and as a delivery's
            `receiver`.
        url:
          type: string
          description: Where notices are posted.
        created_at:
          type: string
          format: date-time
          description: When it was added.
        secret:
          type: string
          description: '`whsec_` and then the key in base64, as Standard Webhooks
            libraries take it.'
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
          description: 'Which channel it is. Today one of: fcm, apns, web_push, email,
            webhook.'
        'on':
          type: boolean
          description: The server has the credentials that it needs.
        detail:
          type: string
          nullable: true
          description: Why it is off, in a player's words.
        needs:
          type: array
          items:
            type: string
          description: The settings that the operator has yet to set.
      required:
      - name
      - 'on'
      - detail
      - needs
    NoticeChannels:
      type: object
      description: How this server can reach players, and what it tells them.
      properties:
        channels:
          type: array
          items:
            $ref: '#/components/schemas/NoticeChannel'
          description: Every channel, whether on or off.
        vapid_public_key:
          type: string
          nullable: true
          description: Web Push's applicationServerKey.
        kinds:
          type: array
          items:
            type: string
          description: 'The kinds of notice that can be turned off. Today one of:
            your_turn, time_low, invited, declined, game_over, new_message, no_match,
            report_settled, sanctioned, friend_asked, club_news, round_started, tournament_news,
            challenge_closed.'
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
          description: This delivery's id.
        notice:
          type: string
          description: The notice's id, which its deliveries to other receivers share.
        kind:
          type: string
          description: 'What it tells of. Today one of: your_turn, time_low, invited,
            declined, game_over, new_message, no_match, report_settled, sanctioned,
            friend_asked, club_news, round_started, tournament_news, challenge_closed,
            password_link, digest, test, verify_email, reset_password.'
        game:
          type: string
          nullable: true
          description: The id of the game that it is about, if any.
        text:
          type: string
          description: What it says.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: The same, for an app that words it itself.
        channel:
          type: string
          description: 'How it travels. Today one of: fcm, apns, web_push, email,
            webhook.'
        receiver:
          type: string
          nullable: true
          description: The id of the device or webhook.
        status:
          type: string
          description: 'Its fate so far. `held` waits for quiet hours to end, a digest
            or the gap between mails, and `replaced` gave way to a newer notice. Today
            one of: pending, held, delivered, replaced, cancelled, failed.'
        attempts:
          type: integer
          description: How often sending has been tried.
        detail:
          type: string
          nullable: true
          description: Why it waits, or why it did not arrive.
        created_at:
          type: string
          format: date-time
          description: When the notice was written.
        tried_at:
          type: string
          format: date-time
          nullable: true
          description: The last attempt. Null before the first.
        next_attempt_at:
          type: string
          format: date-time
          nullable: true
          description: When it is next due. Null once its fate is settled.
      required:
      - id
      - notice
      - kind
      - game
      - text
      - phrase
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
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/NoticeDelivery'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    OpenGame:
      type: object
      description: A game that waits for players.
      properties:
        id:
          type: string
          description: The game's id, for the routes under `/games/{id}`.
        variant:
          type: string
          description: 'The key of the game that is played, from `GET /variants`.
            Today one of: rummy, gin, knock, rummy500, indian, shanghai, canasta,
            hand_and_foot.'
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of its variant, with the defaults filled in.
        status:
          type: string
          description: 'A game is `waiting` until its seats are full, and `cancelled`
            if it never started. Today one of: waiting, active, finished, cancelled.'
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: Its time limits.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
          description: Every seat, with who has taken it or is invited to it. Cards
            and totals are always 0 here.
        rated:
          type: boolean
          description: Whether its result counts for ratings.
        unrated:
          allOf:
          - $ref: '#/components/schemas/Unrated'
          nullable: true
          description: Why it is not rated although it was meant to be, or null.
        preset:
          type: boolean
          description: Whether its creator stacked the first deal, and so may know
            hidden cards.
        visibility:
          type: string
          description: 'Who may watch: its players and invitees, anyone, or the members
            of its club. Today one of: private, public, club.'
        commitment:
          type: string
          description: The SHA-256 of the game's seed, which was fixed before you
            add your entropy.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        boards:
          type: integer
          description: More than 1 for a match.
        estimated_days:
          type: integer
          description: How long it usually takes if everyone visits once a day.
        host:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Who created it.
        host_rating:
          type: integer
          nullable: true
          description: Their rating in this variant. Null if they have none.
        free_seats:
          type: integer
          description: How many seats are neither taken nor kept for someone.
        rematch_of:
          type: string
          nullable: true
          description: The id of the game that it follows, if it is a rematch.
        expires_at:
          type: string
          format: date-time
          description: When it is called off, unless it has started.
      required:
      - id
      - variant
      - options
      - status
      - clock
      - seats
      - rated
      - unrated
      - preset
      - visibility
      - commitment
      - created_at
      - boards
      - estimated_days
      - host
      - host_rating
      - free_seats
      - rematch_of
      - expires_at
    OpenGamePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/OpenGame'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    Opponent:
      type: object
      description: Someone with whom you have sat at a table, as an opponent or a
        partner.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The other player.
        state:
          type: string
          description: 'As in your list of friends. Today one of: asked, asking, friends,
            none.'
        met_at:
          type: string
          format: date-time
          description: When your latest game or match together was created.
        score:
          allOf:
          - $ref: '#/components/schemas/HeadToHead'
          description: How you have done against them.
      required:
      - player
      - state
      - met_at
      - score
    OpponentPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    OptionInfo:
      type: object
      description: One option of a variant, with its default as JSON text.
      properties:
        name:
          type: string
          description: Its key in a game's `options`.
        type:
          type: string
          description: 'What it takes; a `choice` is a string from `choices`, and
            a `text` one in the form that `description` gives. Today one of: integer,
            boolean, choice, text.'
        nullable:
          type: boolean
          description: Whether it also takes null, which switches it off.
        default:
          type: string
          description: Its default as JSON text, such as `100`, `null` or `"winner"`.
        minimum:
          type: integer
          nullable: true
          description: The least that an integer may be, or null.
        maximum:
          type: integer
          nullable: true
          description: The most that an integer may be, or null.
        choices:
          type: array
          items:
            type: string
          description: The only values that it takes, if they are listed. An integer's
            are given as text here, and sent as numbers.
        description:
          type: string
          description: What it does, in a sentence.
        label:
          type: string
          description: Its name, for a form.
        choice_labels:
          type: array
          items:
            type: string
          description: One for each of `choices`.
      required:
      - name
      - type
      - nullable
      - default
      - minimum
      - maximum
      - choices
      - description
      - label
      - choice_labels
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
        swap_wilds:
          type: boolean
          description: A player who holds the card that a wild stands for in a run
            may put it there, and take the wild.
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
        card_values:
          type: string
          description: Whether cards from 2 to 9 count their number, or 5 each.
        must_discard:
          type: boolean
          description: A player goes out only with a last discard.
        partners:
          type: boolean
          description: With four seats, those who sit opposite share their points
            and their win.
        pool:
          type: integer
          nullable: true
          description: A total that puts a player out of the game; the last one left
            wins. It takes the place of a number of deals.
        wrong_declaration:
          type: string
          description: 'refuse: a wrong declaration is not accepted. penalty: its
            player leaves the deal for 80.'
        both_runs_needed:
          type: boolean
          description: A loser with a pure run but no second run counts every card.
        last_deal:
          type: string
          description: 'How the list''s last deal is played: its contract uses the
            whole hand at once, or nobody discards, or it is like any other.'
        contract_wins:
          type: boolean
          description: Laying the contract ends the deal at once.
        contracts:
          type: string
          nullable: true
          description: 'Your own 1 to 12 contracts, apart by commas. Write s for a
            set, and r4 for a run of at least four, as in: s s, s r4, r5 r5.'
        cards_dealt:
          type: integer
          nullable: true
          description: The cards dealt in every deal. Without it, 11 in the first
            four deals and 13 after.
        wilds:
          type: string
          description: 'What is wild beside jokers: the rank of the deal''s number,
            the twos, or nothing else.'
        buys:
          type: integer
          description: How often each player may buy a discard out of turn in a deal.
        buy_cards:
          type: integer
          description: The cards from the stock that come with a bought card.
        cards_drawn:
          type: integer
          description: The cards that a draw gets. By default 2 with two seats, and
            otherwise 1.
        canastas_needed:
          type: integer
          description: The canastas that a side needs to go out. By default 2 with
            two seats, and otherwise 1.
        more_naturals:
          type: boolean
          description: A meld may never hold more wilds than natural cards.
        clean_books:
          type: integer
          description: The books without a wild that a side needs to go out.
        dirty_books:
          type: integer
          description: The books with wilds that a side needs to go out.
        pile_cards:
          type: integer
          description: The cards that a take gets from the top of the pile.
        red_three_penalty:
          type: integer
          description: What a red three in a hand or a foot costs.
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
        swap_wilds:
          type: boolean
          description: A player who holds the card that a wild stands for in a run
            may put it there, and take the wild.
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
        card_values:
          type: string
          description: Whether cards from 2 to 9 count their number, or 5 each.
        must_discard:
          type: boolean
          description: A player goes out only with a last discard.
        partners:
          type: boolean
          description: With four seats, those who sit opposite share their points
            and their win.
        pool:
          type: integer
          nullable: true
          description: A total that puts a player out of the game; the last one left
            wins. It takes the place of a number of deals.
        wrong_declaration:
          type: string
          description: 'refuse: a wrong declaration is not accepted. penalty: its
            player leaves the deal for 80.'
        both_runs_needed:
          type: boolean
          description: A loser with a pure run but no second run counts every card.
        last_deal:
          type: string
          description: 'How the list''s last deal is played: its contract uses the
            whole hand at once, or nobody discards, or it is like any other.'
        contract_wins:
          type: boolean
          description: Laying the contract ends the deal at once.
        contracts:
          type: string
          nullable: true
          description: 'Your own 1 to 12 contracts, apart by commas. Write s for a
            set, and r4 for a run of at least four, as in: s s, s r4, r5 r5.'
        cards_dealt:
          type: integer
          nullable: true
          description: The cards dealt in every deal. Without it, 11 in the first
            four deals and 13 after.
        wilds:
          type: string
          description: 'What is wild beside jokers: the rank of the deal''s number,
            the twos, or nothing else.'
        buys:
          type: integer
          description: How often each player may buy a discard out of turn in a deal.
        buy_cards:
          type: integer
          description: The cards from the stock that come with a bought card.
        cards_drawn:
          type: integer
          description: The cards that a draw gets. By default 2 with two seats, and
            otherwise 1.
        canastas_needed:
          type: integer
          description: The canastas that a side needs to go out. By default 2 with
            two seats, and otherwise 1.
        more_naturals:
          type: boolean
          description: A meld may never hold more wilds than natural cards.
        clean_books:
          type: integer
          description: The books without a wild that a side needs to go out.
        dirty_books:
          type: integer
          description: The books with wilds that a side needs to go out.
        pile_cards:
          type: integer
          description: The cards that a take gets from the top of the pile.
        red_three_penalty:
          type: integer
          description: What a red three in a hand or a foot costs.
    OrdersRequest:
      type: object
      description: What to do in your next turns. With no cards named, they only throw
        away useless draws.
      properties:
        take:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 60
          description: Cards to take from the top of the pile.
          nullable: true
        keep:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 60
          description: Cards to keep if they are drawn.
          nullable: true
        discard:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 60
          description: Cards of your hand to throw for one taken or kept, in order.
          nullable: true
        turns:
          type: integer
          minimum: 1
          maximum: 20
          description: By default 5.
          nullable: true
        buy:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 60
          nullable: true
          description: Cards to ask for out of turn, where buying is on. Each is bought
            once.
    OrdersStop:
      type: object
      description: Why your last orders ended.
      properties:
        reason:
          type: string
          description: 'What ended them. Show `text` for a reason that you do not
            know. Today one of: wanted_card, take_needs_more, useful_pile, kept_card,
            feeds_opponent, can_end_deal, can_meld, melds_held, stock_low, your_choice,
            turns_used, deal_ended, cancelled, failed.'
        text:
          type: string
          description: The reason as a sentence.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: '`text` as a key and arguments.'
        card:
          type: string
          nullable: true
          description: The card that the reason is about, if any.
        version:
          type: integer
          description: The game's version when they ended.
        turns_played:
          type: integer
          description: The whole turns that they played.
      required:
      - reason
      - text
      - phrase
      - card
      - version
      - turns_played
    OrdersView:
      type: object
      description: Your standing orders in a game. Nobody else can read any of this.
      properties:
        orders:
          allOf:
          - $ref: '#/components/schemas/StandingOrders'
          nullable: true
          description: Null when none stand.
        suggested:
          allOf:
          - $ref: '#/components/schemas/StandingOrders'
          nullable: true
          description: Cautious orders for your hand. Null outside a running deal,
            and in a daily challenge.
        stopped:
          allOf:
          - $ref: '#/components/schemas/OrdersStop'
          nullable: true
          description: Null while orders stand, or if you have given none.
      required:
      - orders
      - suggested
      - stopped
    OutcomeLabel:
      type: object
      description: What the `winner` of a scoresheet row did, in words that follow
        their name.
      properties:
        outcome:
          type: string
          description: 'A scoresheet row''s `outcome`. Today one of: out, rummy, knock,
            undercut, gin, big_gin, declared, last_standing, shanghai, concealed.'
        text:
          type: string
          description: The words, such as `went out`.
        yours:
          type: string
          nullable: true
          description: The same as a headline that speaks to the winner.
      required:
      - outcome
      - text
      - yours
    PairedPlayer:
      type: object
      description: One of the members whom a pairing names.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Who they are.
        answer:
          type: string
          description: 'What they have said. Today one of: none, accepted, declined.'
      required:
      - player
      - answer
    PasswordChangeRequest:
      type: object
      description: The present password, and the next.
      properties:
        password:
          type: string
          maxLength: 256
          description: The present one.
        new_password:
          type: string
          maxLength: 256
          description: At least 8 characters. It may not be a common password, or
            the username.
      required:
      - password
      - new_password
    PasswordLinkInfo:
      type: object
      description: A link that staff made for setting your password. The link itself
        is never shown here.
      properties:
        id:
          type: string
          description: Names it in `/me/password-links/{link_id}`.
        status:
          type: string
          description: 'A newer link, or a new password by other means, also makes
            it `cancelled`. Today one of: cancelled, expired, open, used.'
        made_by:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          nullable: true
          description: The member of staff. Null for the operator, at the server's
            command line.
        reason:
          type: string
          description: Why it was made, in their words.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        expires_at:
          type: string
          format: date-time
          description: When it stops working, if it is still open.
        used_at:
          type: string
          format: date-time
          nullable: true
          description: When it set your password.
        games_open:
          type: integer
          description: How many of your games were running when it was used. Its user
            could see those hands.
        games_with_maker:
          type: integer
          description: How many of those games were with whoever made it.
      required:
      - id
      - status
      - made_by
      - reason
      - created_at
      - expires_at
      - used_at
      - games_open
      - games_with_maker
    PasswordLinkInfoPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PasswordLinkInfo'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    PasswordResetRequest:
      type: object
      description: The code from a link that was mailed or that staff gave, and a
        new password.
      properties:
        code:
          type: string
          maxLength: 2000
          description: The code in any case, or a link or message that holds it.
        new_password:
          type: string
          maxLength: 256
          description: At least 8 characters. It may not be a common password, or
            the username.
        device:
          type: string
          maxLength: 60
          description: A name for the new token, such as `Ada's phone`.
      required:
      - code
      - new_password
    PhraseView:
      type: object
      description: What a sentence says, for an app that words it itself.
      properties:
        key:
          type: string
          description: Stable. More keys may come; then show the sentence.
        args:
          type: object
          additionalProperties:
            type: string
          description: What fills the sentence's gaps, by name.
      required:
      - key
      - args
    PlayedGame:
      type: object
      description: |-
        A game in a player's history, with that player's seat and what it did to their rating.

        A match is one row: a board that still runs, or else the first. Its `status`, `ended`, `winners`
        and `ranking`, and each seat's `total` and `state`, are those of the whole match.
      properties:
        id:
          type: string
          description: The game's id, for the routes under `/games/{id}`.
        variant:
          type: string
          description: 'The key of the game that is played, from `GET /variants`.
            Today one of: rummy, gin, knock, rummy500, indian, shanghai, canasta,
            hand_and_foot.'
        match:
          allOf:
          - $ref: '#/components/schemas/MatchRef'
          nullable: true
          description: The match of which it is a board, or null.
        club:
          type: string
          nullable: true
          description: The id of the club in which it is played.
        tournament:
          type: string
          nullable: true
          description: The id of its tournament.
        challenge:
          type: string
          nullable: true
          description: The id of its daily challenge.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of its variant, with the defaults filled in. Empty
            if they are damaged.
        status:
          type: string
          description: 'A game is `waiting` until its seats are full, and `cancelled`
            if it never started. Today one of: waiting, active, finished, cancelled.'
        version:
          type: integer
          description: The `seq` of its last event. Chat and changes to the clock
            leave it alone.
        deal:
          type: integer
          description: The number of the running deal, or of the last one once the
            game is over. 0 before the first.
        rated:
          type: boolean
          description: Whether its result counts for ratings.
        unrated:
          allOf:
          - $ref: '#/components/schemas/Unrated'
          nullable: true
          description: Why it is not rated although it was meant to be, or null.
        visibility:
          type: string
          description: 'Who may watch: its players and invitees, anyone, or the members
            of its club. Today one of: private, public, club.'
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: Its time limits.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        ended:
          allOf:
          - $ref: '#/components/schemas/GameEnd'
          nullable: true
          description: When and why it ended. Null until then.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/GameSeat'
          description: Every seat, in order of number.
        your_seat:
          type: integer
          nullable: true
          description: Your seat's number, or null if you have none.
        turn:
          allOf:
          - $ref: '#/components/schemas/GameTurn'
          nullable: true
          description: Who is to play, and until when. Null unless the game is active.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won. Empty until it is finished, or if nobody
            won.
        ranking:
          type: array
          items:
            type: integer
          description: Each seat's place, from 1; seats that tie share one. Empty
            until the game is finished, and once it is annulled.
        aborted:
          type: boolean
          description: Someone left before everyone had moved, so it counts in no
            statistics.
        damaged:
          type: boolean
          description: The server cannot read its cards, so it has no `turn` or totals.
        last_event:
          allOf:
          - $ref: '#/components/schemas/GameEvent'
          description: The latest event, as you may know it.
        unread_messages:
          type: integer
          description: How many chat messages you have not marked as read.
        seen:
          type: integer
          nullable: true
          description: The last `seq` that you marked as seen. Null without a seat.
        player_seat:
          type: integer
          description: The seat of the player whose history this is.
        rating_change:
          type: integer
          nullable: true
          description: What it added to their rating, or null if it was not rated.
      required:
      - id
      - variant
      - match
      - club
      - tournament
      - challenge
      - options
      - status
      - version
      - deal
      - rated
      - unrated
      - visibility
      - clock
      - created_at
      - ended
      - seats
      - your_seat
      - turn
      - winners
      - ranking
      - aborted
      - damaged
      - last_event
      - unread_messages
      - seen
      - player_seat
      - rating_change
    PlayedGamePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayedGame'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    PlayerExport:
      type: object
      description: A player's account, where it is signed in, and how they have been
        told of things.
      properties:
        account:
          allOf:
          - $ref: '#/components/schemas/Account'
          description: As `/me` shows it.
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/TokenInfo'
          description: The devices that are signed in.
        devices:
          type: array
          items:
            $ref: '#/components/schemas/PushDevice'
          description: Those that get pushes.
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/WebhookInfo'
          description: Without their secrets.
        deliveries:
          type: array
          items:
            $ref: '#/components/schemas/NoticeDelivery'
          description: What became of the last week's notices.
        admission:
          allOf:
          - $ref: '#/components/schemas/ExportedAdmission'
          nullable: true
          description: Null if you signed up without an invitation.
      required:
      - account
      - tokens
      - devices
      - webhooks
      - deliveries
      - admission
    PlayerRef:
      type: object
      description: A player as anyone may see them.
      properties:
        id:
          type: string
          description: It never changes. `/players/{id}` is their profile.
        name:
          type: string
          description: What to call them. It can change, and two guests may share
            one. A bot's ends in a label.
        bot:
          type: boolean
          description: The account has declared that a program plays it.
      required:
      - id
      - name
      - bot
    PresetInfo:
      type: object
      description: A common form of a game. To play it, send its `options` and `seats`
        with a new game.
      properties:
        key:
          type: string
          description: Its name for programs, which is unique within its variant.
        name:
          type: string
          description: Its name, to show.
        description:
          type: string
          description: How it differs from the variant's defaults, in a line.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: The options that it sets. The others keep their defaults.
        seats:
          type: integer
          description: The usual number of seats for it.
        seat_counts:
          type: array
          items:
            type: integer
          description: Every number of seats at which it can be played.
      required:
      - key
      - name
      - description
      - options
      - seats
      - seat_counts
    ProblemDocument:
      type: object
      description: Why a request was refused. A refused request changes nothing.
      properties:
        status:
          type: integer
          description: The answer's HTTP status.
        title:
          type: string
          description: The name of that status.
        code:
          type: string
          description: The cause, for programs. It is stable, and each route lists
            those that it can answer.
        detail:
          type: string
          description: The cause, as a sentence to show to the player.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: '`detail` as a key and arguments.'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          nullable: true
          description: Each field at fault.
        action:
          type: integer
          nullable: true
          description: The index, from 0, of the action at fault in a move.
        readings:
          type: array
          items:
            type: array
            items:
              type: string
          nullable: true
          description: The ways in which an ambiguous meld could be meant. Send one
            of them in its place.
        reason:
          type: string
          nullable: true
          description: Why a moderator gave the sanction that refuses the request.
        until:
          type: string
          format: date-time
          nullable: true
          description: When that sanction ends, if it does.
      required:
      - status
      - title
      - code
      - detail
      - phrase
    Profile:
      type: object
      description: A player. A guest has no `username`.
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: What others see.
        username:
          type: string
          nullable: true
          description: What they sign in with, or null for a guest.
        bot:
          type: boolean
          description: The account has declared that a program plays it.
        created_at:
          type: string
          format: date-time
          description: When they first came.
        on_vacation:
          type: boolean
          description: Whether their clocks are paused for a vacation.
        games:
          type: integer
          description: The sum of `games` in `statistics`.
        wins:
          type: integer
          description: The sum of `wins` in `statistics`.
        statistics:
          type: array
          items:
            $ref: '#/components/schemas/VariantStatistics'
          description: For each variant in which they have finished a game.
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatingView'
          description: For each variant in which they have played a rated game.
        costs:
          type: array
          items:
            $ref: '#/components/schemas/CostTrend'
          description: For each variant in which the coach has reviewed deals of theirs
            that you may see.
      required:
      - id
      - name
      - username
      - bot
      - created_at
      - on_vacation
      - games
      - wins
      - statistics
      - ratings
      - costs
    PushDevice:
      type: object
      description: An app or a browser that takes pushes.
      properties:
        id:
          type: string
          description: Names it in `DELETE /me/devices/{device_id}`, and as a delivery's
            `receiver`.
        channel:
          type: string
          description: 'The service that carries its pushes. Today one of: fcm, apns,
            web_push.'
        name:
          type: string
          description: What the player calls it. It may be empty.
        address:
          type: string
          description: The provider's token, or the endpoint's URL.
        sandbox:
          type: boolean
          description: It is an APNs token of a development build.
        created_at:
          type: string
          format: date-time
          description: When it was added.
      required:
      - id
      - channel
      - name
      - address
      - sandbox
      - created_at
    PushDevicePage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PushDevice'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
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
          description: 'The service that carries its pushes. Today one of: fcm, apns,
            web_push.'
        name:
          type: string
          maxLength: 60
          description: What the player calls this device, for their list.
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
          description: For Web Push, the subscription's https URL.
        keys:
          allOf:
          - $ref: '#/components/schemas/SubscriptionKeysRequest'
          nullable: true
          description: For Web Push.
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
          description: When they begin.
        end:
          type: string
          description: When they end, and what has waited is sent.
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
          description: When they begin, as HH:MM on the 24-hour clock.
        end:
          type: string
          maxLength: 12
          description: When they end, as HH:MM. The same time as `start` means no
            quiet hours.
      required:
      - start
      - end
    RatingChangeView:
      type: object
      description: What one game did to a rating.
      properties:
        game:
          type: string
          description: The game's id, or the match's.
        variant:
          type: string
          description: The variant's key.
        before:
          type: integer
          description: The rating before that game.
        after:
          type: integer
          description: The rating after it.
        at:
          type: string
          format: date-time
          description: When it changed.
      required:
      - game
      - variant
      - before
      - after
      - at
    RatingView:
      type: object
      description: A rating in one variant.
      properties:
        variant:
          type: string
          description: The variant's key.
        rating:
          type: integer
          description: It starts at 1500.
        deviation:
          type: integer
          description: How far off the rating may be. It shrinks with every game.
        games:
          type: integer
          description: The rated games played.
        provisional:
          type: boolean
          description: True until there are 10 `counted_games`.
        counted_games:
          type: integer
          description: Rated games of some length, at most 3 against the same opponents.
      required:
      - variant
      - rating
      - deviation
      - games
      - provisional
      - counted_games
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
          description: The version of this layout, which is 1.
        id:
          type: string
          description: The game's id.
        variant:
          type: string
          description: The variant's key.
        seats:
          type: integer
          description: How many seats it had.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of the variant, as it was played.
        decks:
          type: integer
          description: How many decks of 52 cards the pack held.
        jokers:
          type: integer
          description: How many jokers the pack held.
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordedPlayer'
          description: Who sat in each seat.
        commitment:
          type: string
          description: The SHA-256 of the seed, in hexadecimal, which was shown before
            the game.
        seed:
          type: string
          description: The secret from which every shuffle follows, in hexadecimal.
        entropy:
          type: array
          items:
            type: string
          description: The text that each seat added to the shuffle.
        setup:
          allOf:
          - $ref: '#/components/schemas/Setup'
          nullable: true
          description: The stacked first deal, or null. One that names no card only
            says who starts which deal.
        deals:
          type: array
          items:
            $ref: '#/components/schemas/RecordedDeal'
          description: How each deal began.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RecordedMove'
          description: Every move, in order.
        scoresheet:
          type: array
          items:
            $ref: '#/components/schemas/ScoreRow'
          description: A row for each deal that was scored, and for a final bonus.
        totals:
          type: array
          items:
            type: integer
          description: Each seat's final total.
        winners:
          type: array
          items:
            type: integer
          description: The seats that won.
        ended:
          allOf:
          - $ref: '#/components/schemas/RecordedEnd'
          description: Why and when it ended.
        revision:
          type: integer
          description: The revision of the rules that it was played under.
        board:
          type: integer
          description: Its number in a match. Absent in a whole game.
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
      - revision
    RecordedDeal:
      type: object
      description: 'How a deal began: who started, the hands as dealt, the first pile
        and the cut card.'
      properties:
        deal:
          type: integer
          description: Its number in the game.
        first:
          type: integer
          description: The seat that had the first turn.
        hands:
          type: array
          items:
            type: array
            items:
              type: string
          description: Each seat's cards as they were dealt, sorted, red threes included.
        upcards:
          type: array
          items:
            type: string
          description: The first pile, bottom card first.
        cut:
          type: string
          nullable: true
          description: The card that was cut to choose the wild rank, where the variant
            has one.
        feet:
          type: array
          items:
            type: array
            items:
              type: string
          description: Each seat's foot as it was dealt. Absent in games without feet.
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
          description: 'Why. Today one of: completed, resigned, forfeited, abandoned,
            adjudicated, annulled.'
        at:
          type: string
          description: When it ended, in UTC.
      required:
      - reason
      - at
    RecordedMove:
      type: object
      description: One move in canonical text; or `resign`, `forfeit`, or the server's
        call of `stalemate`.
      properties:
        seat:
          type: integer
          description: The seat whose move it was.
        text:
          type: string
          description: The move as text, such as `take; discard Kd`.
        by:
          type: string
          description: 'Who made it. Today one of: player, bot, timeout, staff, orders.'
        at:
          type: string
          description: When it was made, in UTC.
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
          description: The seat's number, from 0.
        name:
          type: string
          description: The player's name when the record was fetched.
        bot:
          type: string
          nullable: true
          description: The level of the server's bot that had the seat, or null.
      required:
      - seat
      - name
      - bot
    RecoveryCode:
      type: object
      description: A code that signs a guest in on any device. It is never shown again.
      properties:
        code:
          type: string
          description: For `POST /tokens/transfer`.
      required:
      - code
    RematchState:
      type: object
      description: The rematch that asking for one would lead you to.
      properties:
        status:
          type: string
          description: 'Whether there is one, and has begun. Today one of: none, offered,
            running.'
        game:
          type: string
          nullable: true
          description: The rematch's id.
        offered_by:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          nullable: true
          description: Who asked for it first.
        accepted:
          type: boolean
          description: Whether you sit in it.
      required:
      - status
      - game
      - offered_by
      - accepted
    ReplayFrame:
      type: object
      description: The table after one move. The first frame is the deal itself, with
        no `seat` or `move`.
      properties:
        seq:
          type: integer
          description: Its place in the game's events. A review's decisions name their
            frames by it.
        seat:
          type: integer
          nullable: true
          description: Who moved.
        move:
          type: string
          nullable: true
          description: Their move, in notation.
        events:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
          description: What the move caused.
        turn:
          allOf:
          - $ref: '#/components/schemas/TurnView'
          nullable: true
          description: Null in the last frame.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
          description: Each seat's public state after it.
        hands:
          type: array
          items:
            type: array
            items:
              type: string
            nullable: true
          description: By seat. Until the game is over, all but your own are null.
        table:
          allOf:
          - $ref: '#/components/schemas/TableView'
          description: The piles and melds after it.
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
      description: A complaint about a player, or about one club, club's notice or
        tournament.
      properties:
        player:
          type: string
          maxLength: 64
          nullable: true
          description: The player's id. With a club, notice or tournament it may be
            left out, and is then the owner, the writer or the organiser.
        reason:
          type: string
          maxLength: 20
          description: 'One of: abuse, cheating, stalling, name, spam, other.'
        game:
          type: string
          maxLength: 64
          nullable: true
          description: The id of a game of theirs, which you can see.
        message:
          type: string
          maxLength: 64
          nullable: true
          description: The id of their message, at a table of yours.
        club:
          type: string
          maxLength: 64
          nullable: true
          description: The id of a club of which you are a member.
        club_notice:
          type: string
          maxLength: 64
          nullable: true
          description: The id of a notice on the board of such a club.
        tournament:
          type: string
          maxLength: 64
          nullable: true
          description: The id of a tournament that you can see.
        text:
          type: string
          maxLength: 2000
          nullable: true
          description: What happened. Only the staff read it.
      required:
      - reason
    ReportView:
      type: object
      description: A report that you filed.
      properties:
        id:
          type: string
          description: The report's own id.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Whom it is about, or who answers for what it cites.
        reason:
          type: string
          description: 'What it is about. Today one of: abuse, cheating, stalling,
            name, spam, other.'
        game:
          type: string
          nullable: true
          description: The id of the game or match that it cites.
        message:
          type: string
          nullable: true
          description: The id of the message that it cites.
        club:
          type: string
          nullable: true
          description: The id of the club that it cites.
        club_notice:
          type: string
          nullable: true
          description: The id of the club's notice that it cites.
        tournament:
          type: string
          nullable: true
          description: The id of the tournament that it cites.
        text:
          type: string
          description: What you wrote. It may be empty.
        status:
          type: string
          description: 'How it stands. Today one of: open, upheld, dismissed, closed.
            The last means that the player deleted their account.'
        created_at:
          type: string
          format: date-time
          description: When you filed it.
        settled_at:
          type: string
          format: date-time
          nullable: true
          description: Null while it is open.
        outcome_seen:
          type: boolean
          description: You have marked the news of its outcome as seen.
      required:
      - id
      - player
      - reason
      - game
      - message
      - club
      - club_notice
      - tournament
      - text
      - status
      - created_at
      - settled_at
      - outcome_seen
    ReportViewPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ReportView'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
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
          description: The deal's number, from 1.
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
        calibrated:
          type: boolean
          description: False for a review from before the coach was calibrated, whose
            costs are overstated.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDecision'
          description: Your decisions, in the order in which you made them.
      required:
      - deal
      - luck
      - cost
      - calibrated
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
          description: What you played.
        best:
          type: string
          description: The same as `played` where the coach agrees.
        cost:
          type: number
          format: double
          description: The points that it loses on average, beside `best`.
        interval:
          allOf:
          - $ref: '#/components/schemas/Interval'
          nullable: true
          description: The 95% interval of `cost`. Null in a review from before the
            coach was calibrated.
        grade:
          type: string
          description: 'How much the `cost` matters. It is no worse than good unless
            `interval` is above zero. Today one of: best, good, inaccuracy, mistake.'
        cause:
          type: string
          nullable: true
          description: What tells the two moves apart most, such as `outs`, `danger`,
            `deadwood` or `score`. Null where the coach agrees, or where no one cause
            stands out.
        reason:
          type: string
          description: Why the coach prefers `best`, in words.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: The `reason` as a key and its values, for an app that words
            it itself.
      required:
      - seq
      - played
      - best
      - cost
      - interval
      - grade
      - cause
      - reason
      - phrase
    RulesInfo:
      type: object
      description: A choice of variant, seats and options, as a game would use it.
      properties:
        variant:
          type: string
          description: 'The variant''s key. Today one of: rummy, gin, knock, rummy500,
            indian, shanghai, canasta, hand_and_foot.'
        seats:
          type: integer
          description: The number of seats, as asked for or by default.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of the variant, as asked for or by default.
        unused:
          type: array
          items:
            type: string
          description: The options that the others leave without a say.
        traits:
          allOf:
          - $ref: '#/components/schemas/Traits'
          description: What the rules mean at these seats and options.
        suggested_boards:
          type: integer
          description: 'For a match: as many boards as such a game usually has deals.'
        max_boards:
          type: integer
          description: The most boards that a match may have.
        estimated_days:
          type: integer
          description: How long the game, or the match of `boards`, usually takes
            people who each visit once a day and leave the suggested orders.
      required:
      - variant
      - seats
      - options
      - unused
      - traits
      - suggested_boards
      - max_boards
      - estimated_days
    RulesRequest:
      type: object
      description: A variant, with any seats and options that differ from its defaults.
      properties:
        variant:
          type: string
          maxLength: 40
          description: The variant's key, from `GET /variants`.
        seats:
          type: integer
          nullable: true
          description: How many play. Without it, the variant's `default_seats`.
        options:
          allOf:
          - $ref: '#/components/schemas/OptionsRequest'
          nullable: true
          description: The options that differ from the variant's defaults.
        boards:
          type: integer
          nullable: true
          description: From 2 to the variant's `max_boards`, for a match.
      required:
      - variant
    SanctionView:
      type: object
      description: Something that a moderator did about you.
      properties:
        id:
          type: string
          description: Names it in an appeal.
        kind:
          type: string
          description: 'What was done. Today one of: warning, mute, suspension, ban,
            rename, removed_username, hidden_message.'
        reason:
          type: string
          description: Why, in the moderator's words.
        subject:
          type: string
          nullable: true
          description: The name, username or message that was removed, if any.
        removed_username:
          type: string
          nullable: true
          description: Set whenever your username was removed. It still signs you
            in.
        active:
          type: boolean
          description: It has neither ended nor been undone.
        status:
          type: string
          description: 'Whether it still holds. Today one of: active, expired, undone.'
        created_at:
          type: string
          format: date-time
          description: When it was given.
        until:
          type: string
          format: date-time
          nullable: true
          description: When it ends. Null if it has no end.
        lifted_at:
          type: string
          format: date-time
          nullable: true
          description: When a moderator undid it, if one did.
        lift_reason:
          type: string
          nullable: true
          description: Why they undid it.
        name_locked_until:
          type: string
          format: date-time
          nullable: true
          description: When you may choose a name again. Null unless this keeps you
            from it now.
        can_appeal:
          type: boolean
          description: You have not appealed yet, and it was not undone.
        appeal:
          allOf:
          - $ref: '#/components/schemas/AppealView'
          nullable: true
          description: Your appeal, if you made one.
        seen:
          type: boolean
          description: You have marked its latest news as seen.
      required:
      - id
      - kind
      - reason
      - subject
      - removed_username
      - active
      - status
      - created_at
      - until
      - lifted_at
      - lift_reason
      - name_locked_until
      - can_appeal
      - appeal
      - seen
    SanctionViewPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SanctionView'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    ScoreItem:
      type: object
      description: One reason for a seat's points in a deal.
      properties:
        seat:
          type: integer
          description: The seat that gets the points.
        code:
          type: string
          description: 'The reason, for programs. Today one of: hand, hands, rummy,
            melded, deadwood, difference, gin_bonus, big_gin_bonus, undercut_bonus,
            rummy_bonus, spade, game_bonus, shutout, box_bonus, first_drop, middle_drop,
            wrong_declaration, cap, no_turn, minimum, shanghai, natural_canasta, mixed_canasta,
            out, concealed, red_threes, clean_book, dirty_book, foot.'
        text:
          type: string
          description: The reason in words.
        points:
          type: integer
          description: What it adds to the seat's points for the deal. It may be negative.
        phrase:
          allOf:
          - $ref: '#/components/schemas/PhraseView'
          description: '`text` as a key and arguments.'
      required:
      - seat
      - code
      - text
      - points
      - phrase
    ScoreRow:
      type: object
      description: One deal of the scoresheet, with the hands and table melds as they
        ended.
      properties:
        deal:
          type: integer
          description: The deal's number, from 1. A `bonus` row repeats that of the
            last deal.
        outcome:
          type: string
          description: 'How the deal ended; `bonus` is a last row of points for the
            whole game. Today one of: out, rummy, knock, undercut, gin, big_gin, declared,
            last_standing, shanghai, concealed, stalemate, bonus.'
        winner:
          type: integer
          nullable: true
          description: The seat that went out, declared, or won the showdown. Null
            in a stalemate, and for the bonuses of a tied game.
        points:
          type: array
          items:
            type: integer
          description: What each seat scored in this row, by seat. Partners each get
            their side's points.
        totals:
          type: array
          items:
            type: integer
          description: Each seat's total after this row.
        hands:
          type: array
          items:
            type: array
            items:
              type: string
          description: The cards that each seat still held. Empty for a seat that
            had left the deal.
        melds:
          type: array
          items:
            $ref: '#/components/schemas/MeldView'
          description: The melds that lay on the table.
        layouts:
          type: array
          items:
            $ref: '#/components/schemas/ShownHand'
          description: How the hands were laid out, where the deal ended in a showdown.
            Otherwise empty.
        items:
          type: array
          items:
            $ref: '#/components/schemas/ScoreItem'
          description: 'The arithmetic: a seat''s items add up to its `points`.'
        wild_rank:
          type: string
          nullable: true
          description: The rank that was wild beside jokers, one of `A23456789TJQK`.
            Null if none was.
        feet:
          type: array
          items:
            type: array
            items:
              type: string
          description: The foot that each seat had not picked up. Absent in games
            without feet.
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
      - wild_rank
    SeatBotsRequest:
      type: object
      description: The bots that take the empty seats.
      properties:
        level:
          type: string
          maxLength: 40
          nullable: true
          description: '`easy`, `medium` (default), `hard` or `expert`.'
    SeatView:
      type: object
      description: What everyone knows of one seat.
      properties:
        seat:
          type: integer
          description: Its number, from 0.
        team:
          type: integer
          description: Seats with the same number are partners.
        state:
          type: string
          description: 'Whether it still plays. Today one of: playing, dropped, eliminated.'
        cards:
          type: integer
          description: How many cards it holds.
        total:
          type: integer
          description: Its points from the finished deals.
        opened:
          type: boolean
          nullable: true
          description: Whether its side has melded in this deal. Null where no melds
            are laid on the table.
        opening_minimum:
          type: integer
          nullable: true
          description: What its side's first melds must be worth. Null in variants
            with no such minimum.
        red_threes:
          type: array
          items:
            type: string
          description: The red threes that it has laid out in canasta.
        foot:
          type: integer
          nullable: true
          description: 'How many cards its foot holds: 0 once it is picked up. Null
            in games without feet.'
        buys_left:
          type: integer
          nullable: true
          description: How many more cards it may buy in this deal. Null where there
            is no buying.
      required:
      - seat
      - team
      - state
      - cards
      - total
      - opened
      - opening_minimum
      - red_threes
      - foot
      - buys_left
    SeenMark:
      type: object
      description: How far you have looked. Nobody else can read it.
      properties:
        seq:
          type: integer
          description: The last event that you have seen, or 0.
      required:
      - seq
    SeenNewsRequest:
      type: object
      description: The ids of the news that you have read.
      properties:
        news:
          type: array
          items:
            type: string
            maxLength: 64
          maxItems: 50
          description: The `id` of each, from `/me/standing`.
      required:
      - news
    SeenRequest:
      type: object
      description: How far you have looked.
      properties:
        seq:
          type: integer
          minimum: 0
          description: By default, and at most, the last event.
          nullable: true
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
          description: Each seat's cards, or null for a hand that was dealt at random.
        discard:
          type: array
          items:
            type: string
          nullable: true
          description: The discard pile from the bottom, or null if a card was turned
            as usual.
        stock:
          type: array
          items:
            type: string
          description: The top of the stock, with the next card to be drawn first.
        stock_only:
          type: boolean
          description: Whether `stock` was the whole stock, with no shuffled cards
            beneath it.
        wild:
          type: string
          nullable: true
          description: The card that was cut to choose the wild rank, or null if the
            setup named none.
        deal:
          type: integer
          description: The number of the deal with which the game began.
        first:
          type: integer
          description: The seat that played first.
        totals:
          type: array
          items:
            type: integer
          description: The total with which each seat began.
        feet:
          type: array
          items:
            type: array
            items:
              type: string
            nullable: true
          description: 'Each seat''s foot: null if it was dealt at random, and empty
            if it began picked up. Absent where the setup named none.'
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
          description: The cards of each seat, in order, or null for a random hand.
        discard:
          type: array
          items:
            type: string
            maxLength: 40
          nullable: true
          description: The discard pile, with its top card last.
        stock:
          type: array
          items:
            type: string
            maxLength: 40
          nullable: true
          description: The top of the stock, with the card that is drawn next first.
        stock_only:
          type: boolean
          nullable: true
          description: Whether the stock holds nothing but the cards of `stock`.
        wild:
          type: string
          maxLength: 40
          nullable: true
          description: The card that is turned up to choose the wild rank, where one
            is.
        deal:
          type: integer
          nullable: true
          description: The number of the deal to begin with.
        first:
          type: integer
          nullable: true
          description: The seat that plays first.
        totals:
          type: array
          items:
            type: integer
          nullable: true
          description: The score with which each seat begins.
        feet:
          type: array
          items:
            type: array
            items:
              type: string
              maxLength: 40
            nullable: true
          nullable: true
          description: 'In Hand and Foot, each seat''s foot: null for a random one,
            or empty if it is picked up.'
    ShownHand:
      type: object
      description: How a hand was laid out at a showdown, and what its deadwood counts.
      properties:
        seat:
          type: integer
          description: The seat that held it.
        melds:
          type: array
          items:
            type: array
            items:
              type: string
          description: Its melds, each as its cards. In a run, a wild is followed
            by the card that it stands for, as in `X=9h`.
        laid_off:
          type: array
          items:
            type: string
          description: The cards that it laid off on the knocker's melds, in gin.
        deadwood:
          type: array
          items:
            type: string
          description: The cards that were left over.
        points:
          type: integer
          description: What it counts, before any cap or bonus in the row's `items`.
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
          description: In any case.
        password:
          type: string
          maxLength: 256
          description: The account's password.
        device:
          type: string
          maxLength: 60
          description: A name for the new token, such as `Ada's phone`.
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
          description: 2 to 30 of `a-z 0-9 . _ -`, in any case.
        password:
          type: string
          maxLength: 256
          description: At least 8 characters. It may not be a common password, or
            the username.
        name:
          type: string
          maxLength: 30
          nullable: true
          description: What other players see.
        email:
          type: string
          maxLength: 254
          nullable: true
          description: A link that confirms it is mailed there. It can then reset
            a lost password.
        language:
          type: string
          maxLength: 35
          nullable: true
          description: A code from `/about`, such as `es`. `es-MX` reads as `es`.
        device:
          type: string
          maxLength: 60
          description: A name for the new token, such as `Ada's phone`.
        invitation:
          type: string
          maxLength: 2000
          nullable: true
          description: 'An invitation or a club''s link: its code, the link, or a
            message that holds it. A closed server demands one. If it names a club,
            the new account joins that club.'
      required:
      - username
      - password
    SignedIn:
      type: object
      description: A player, and a new token of theirs. The token is never shown again.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Who is now signed in.
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It lasts until it
            is revoked.'
      required:
      - player
      - token
    Standing:
      type: object
      description: How you stand with the moderators.
      properties:
        restriction:
          allOf:
          - $ref: '#/components/schemas/SanctionView'
          nullable: true
          description: The gravest mute, suspension or ban in force, if any.
        news:
          type: array
          items:
            $ref: '#/components/schemas/ModerationNews'
          description: Up to 50 things that you have not marked as seen.
      required:
      - restriction
      - news
    StandingOrders:
      type: object
      description: What to do in your next turns. It may be sent back as it is.
      properties:
        take:
          type: array
          items:
            type: string
          description: Cards to take from the top of the pile.
        keep:
          type: array
          items:
            type: string
          description: Cards to keep if they are drawn.
        discard:
          type: array
          items:
            type: string
          description: What to throw for a card taken or kept, in order.
        turns:
          type: integer
          description: How many more turns they may play.
        buy:
          type: array
          items:
            type: string
          description: Cards to ask for out of turn, where buying is on. Each is bought
            once.
      required:
      - take
      - keep
      - discard
      - turns
      - buy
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
          description: The number of the running deal, from 1, or of the last one
            once the game is over. 0 before the first.
        stock:
          type: integer
          description: How many cards are left to draw.
        discard:
          type: array
          items:
            type: string
          description: 'The discard pile, from the bottom: its last card is on top.'
        wild_rank:
          type: string
          nullable: true
          description: The rank that is wild in this deal beside jokers, one of `A23456789TJQK`.
            Null if none is.
        cut:
          type: string
          nullable: true
          description: The card that was set aside face up to choose `wild_rank`,
            in Indian Rummy. Otherwise null.
        knock_limit:
          type: integer
          nullable: true
          description: The most deadwood with which one may knock in this deal of
            gin. Null in other variants.
        contract:
          allOf:
          - $ref: '#/components/schemas/Contract'
          nullable: true
          description: What must be laid first in this deal of Shanghai. Null in other
            variants.
        frozen:
          type: boolean
          nullable: true
          description: Whether a wild or a red three in the canasta pile has frozen
            it for both sides. Null in other variants.
        melds:
          type: array
          items:
            $ref: '#/components/schemas/MeldView'
          description: The melds on the table, in the order in which they were laid.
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
          description: Its number, from 0. A seat that is kept for you is yours whatever
            you ask for.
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
          description: Such as `Kitchen tablet`.
      required:
      - name
    TokenInfo:
      type: object
      description: A device that is signed in. The token itself is shown only when
        it is issued.
      properties:
        id:
          type: string
          description: Names it in `/me/tokens/{token_id}`. It signs nobody in.
        name:
          type: string
          description: What its device was called. It may be empty.
        current:
          type: boolean
          description: This request was made with it.
        created_at:
          type: string
          format: date-time
          description: When it was issued.
        last_used_at:
          type: string
          format: date-time
          description: To within a day.
        replaces:
          type: string
          nullable: true
          description: The id of the guest's token that it signed up with.
      required:
      - id
      - name
      - current
      - created_at
      - last_used_at
      - replaces
    TokenInfoPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TokenInfo'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    TournamentCancelRequest:
      type: object
      description: Calls a tournament off.
      properties:
        reason:
          type: string
          maxLength: 200
          description: Why, for the record that everyone in the tournament can read.
    TournamentJoinRequest:
      type: object
      description: An entry to a tournament.
      properties:
        entropy:
          type: string
          maxLength: 256
          description: Any text of yours, which goes into the shuffle of each of your
            games. Any text of yours, which goes into the shuffle.
          nullable: true
    TournamentPairing:
      type: object
      description: Two players of one round, or one with a bye.
      properties:
        round:
          type: integer
          description: Its round, from 1. A round robin has only one.
        table:
          type: integer
          description: Its number in the round, from 1. In a knockout, the winners
            of tables 1 and 2 meet at table 1, those of 3 and 4 at table 2, and so
            on.
        players:
          type: array
          items:
            type: string
          description: Player ids, by seat. The first of them starts the game.
        game:
          type: string
          nullable: true
          description: The id of its game, or of its match's first board. Null only
            where the pairing was decided with no game, as a bye is.
        match:
          type: string
          nullable: true
          description: The id of its match, where the tournament has boards.
        winners:
          type: array
          items:
            type: string
          description: 'The ids of those who score: one, both for a shared win, or
            none.'
        outcome:
          type: string
          nullable: true
          description: 'How it was decided, or null until it is. Today one of: played,
            bye, forfeit, walkover, overtime, seed, annulled, damaged, ruled, cancelled.'
        earlier_games:
          type: array
          items:
            type: string
          description: In a knockout, the ids of its games that were drawn or annulled,
            the earliest first.
      required:
      - round
      - table
      - players
      - game
      - match
      - winners
      - outcome
      - earlier_games
    TournamentRemovalRequest:
      type: object
      description: A player to put out of a tournament.
      properties:
        player:
          type: string
          maxLength: 40
          description: The player's id.
        reason:
          type: string
          maxLength: 200
          description: Why, for the record that everyone in the tournament can read.
      required:
      - player
    TournamentResultRequest:
      type: object
      description: The result that a pairing is to have.
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 15
          description: The pairing's round.
        table:
          type: integer
          minimum: 1
          maximum: 1000
          description: The pairing's table.
        winners:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 2
          description: 'The ids of those who score: one, both for a shared win, or
            none.'
        reason:
          type: string
          maxLength: 200
          description: Why, for the record that everyone in the tournament can read.
      required:
      - round
      - table
      - winners
    TournamentRuling:
      type: object
      description: Something that an organiser or the staff decided.
      properties:
        kind:
          type: string
          description: 'What was decided. Today one of: removal, result, cancellation.'
        by:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          nullable: true
          description: The organiser who made it, or null for the staff.
        at:
          type: string
          format: date-time
          description: When it was made.
        reason:
          type: string
          description: In the organiser's words. It may be empty.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          nullable: true
          description: For a removal, who was removed.
        round:
          type: integer
          nullable: true
          description: For a result, the pairing's round.
        table:
          type: integer
          nullable: true
          description: For a result, the pairing's table.
        winners:
          type: array
          items:
            type: string
          description: For a result, the ids of those who score.
      required:
      - kind
      - by
      - at
      - reason
      - player
      - round
      - table
      - winners
    TournamentRulingPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentRuling'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    TournamentStanding:
      type: object
      description: Where one entrant stands.
      properties:
        rank:
          type: integer
          description: From 1. Those who are level on score and every tie-break share
            one.
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The entrant.
        score:
          type: number
          format: double
          description: 1 for each win or bye, and a half for each shared win.
        tie_breaks:
          type: array
          items:
            type: number
            format: double
          description: A figure for each of the tournament's `tie_breaks`, in that
            order. Higher is better.
        seed:
          type: integer
          nullable: true
          description: 'Their place at the start, from 1: by rating, and then by who
            joined first.'
        state:
          type: string
          description: 'Whether they are still in, or why not. Today one of: playing,
            eliminated, withdrawn, removed, absent.'
      required:
      - rank
      - player
      - score
      - tie_breaks
      - seed
      - state
    TournamentSummary:
      type: object
      description: A tournament's terms, and how far it has come.
      properties:
        id:
          type: string
          description: The tournament's id.
        name:
          type: string
          description: What its organiser called it.
        format:
          type: string
          description: 'How its players are paired. Today one of: round_robin, swiss,
            knockout.'
        variant:
          type: string
          description: The key of the variant that is played.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of that variant.
        boards:
          type: integer
          description: The boards of each pairing's match, or 1 where a pairing plays
            a whole game.
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: The clock of each game.
        rated:
          type: boolean
          description: Whether its games move ratings.
        allow_bots:
          type: boolean
          description: Whether bot accounts may join.
        club:
          type: string
          nullable: true
          description: The id of the club whose members alone can see it, or null
            if it is open to all.
        organiser:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Who created it.
        status:
          type: string
          description: 'As a game''s. Today one of: waiting, active, finished, cancelled.'
        round:
          type: integer
          description: The round that is being played, or was played last. It is 0
            before the start.
        rounds:
          type: integer
          nullable: true
          description: How many rounds it has. Null before the start, unless the organiser
            chose a number.
        round_days:
          type: integer
          description: The longest that a round may last.
        round_ends_at:
          type: string
          format: date-time
          nullable: true
          description: When the pairings of this round that are still undecided go
            to whoever leads.
        entrants:
          type: integer
          description: How many have joined. After the start, it includes those who
            have left.
        max_entrants:
          type: integer
          description: How many may join.
        your_state:
          type: string
          nullable: true
          description: The `state` of your own standing, or null if you have not joined.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When it was set to start by itself, or null if its organiser
            starts it.
        ended_at:
          type: string
          format: date-time
          nullable: true
          description: When it finished or was cancelled.
        end_reason:
          type: string
          nullable: true
          description: 'Null until it is over. Today one of: completed, no_pairing,
            cancelled, too_few, expired, club_closed.'
      required:
      - id
      - name
      - format
      - variant
      - options
      - boards
      - clock
      - rated
      - allow_bots
      - club
      - organiser
      - status
      - round
      - rounds
      - round_days
      - round_ends_at
      - entrants
      - max_entrants
      - your_state
      - created_at
      - starts_at
      - ended_at
      - end_reason
    TournamentSummaryPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    TournamentView:
      type: object
      description: A tournament, with all its pairings and its standings.
      properties:
        id:
          type: string
          description: The tournament's id.
        name:
          type: string
          description: What its organiser called it.
        format:
          type: string
          description: 'How its players are paired. Today one of: round_robin, swiss,
            knockout.'
        variant:
          type: string
          description: The key of the variant that is played.
        options:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: Every option of that variant.
        boards:
          type: integer
          description: The boards of each pairing's match, or 1 where a pairing plays
            a whole game.
        clock:
          allOf:
          - $ref: '#/components/schemas/GameClock'
          description: The clock of each game.
        rated:
          type: boolean
          description: Whether its games move ratings.
        allow_bots:
          type: boolean
          description: Whether bot accounts may join.
        club:
          type: string
          nullable: true
          description: The id of the club whose members alone can see it, or null
            if it is open to all.
        organiser:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Who created it.
        status:
          type: string
          description: 'As a game''s. Today one of: waiting, active, finished, cancelled.'
        round:
          type: integer
          description: The round that is being played, or was played last. It is 0
            before the start.
        rounds:
          type: integer
          nullable: true
          description: How many rounds it has. Null before the start, unless the organiser
            chose a number.
        round_days:
          type: integer
          description: The longest that a round may last.
        round_ends_at:
          type: string
          format: date-time
          nullable: true
          description: When the pairings of this round that are still undecided go
            to whoever leads.
        entrants:
          type: integer
          description: How many have joined. After the start, it includes those who
            have left.
        max_entrants:
          type: integer
          description: How many may join.
        your_state:
          type: string
          nullable: true
          description: The `state` of your own standing, or null if you have not joined.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When it was set to start by itself, or null if its organiser
            starts it.
        ended_at:
          type: string
          format: date-time
          nullable: true
          description: When it finished or was cancelled.
        end_reason:
          type: string
          nullable: true
          description: 'Null until it is over. Today one of: completed, no_pairing,
            cancelled, too_few, expired, club_closed.'
        you_organise:
          type: boolean
          description: Whether you may start it, rule on it and cancel it.
        tie_breaks:
          type: array
          items:
            type: string
          description: 'What parts equal scores, in order. Each is today one of: head_to_head,
            buchholz, sonneborn_berger, wins.'
        pairings:
          type: array
          items:
            $ref: '#/components/schemas/TournamentPairing'
          description: Those of every round so far, by round and table. Each appears
            once its game is dealt.
        dealing:
          type: integer
          description: How many of this round's pairings have yet to appear, since
            their games are being dealt.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
          description: Every entrant, the best placed first.
        winners:
          type: array
          items:
            type: string
          description: The ids of those who won it. Empty until it is finished.
        rulings:
          type: integer
          description: How many rulings are on its record.
        commitment:
          type: string
          description: The SHA-256 of the seed from which the seeds of all its games
            follow.
        seed:
          type: string
          nullable: true
          description: That seed, in hexadecimal, once the tournament and all its
            games are over.
      required:
      - id
      - name
      - format
      - variant
      - options
      - boards
      - clock
      - rated
      - allow_bots
      - club
      - organiser
      - status
      - round
      - rounds
      - round_days
      - round_ends_at
      - entrants
      - max_entrants
      - your_state
      - created_at
      - starts_at
      - ended_at
      - end_reason
      - you_organise
      - tie_breaks
      - pairings
      - dealing
      - standings
      - winners
      - rulings
      - commitment
      - seed
    Traits:
      type: object
      description: A variant's description of itself, for one choice of seats and
        options.
      properties:
        summary:
          type: string
          description: The rules in short.
        lowest_wins:
          type: boolean
          description: Whether points count against a player, so that the lowest total
            wins.
        table_melds:
          type: boolean
          description: Melds are laid on the table during play.
        melds_by_side:
          type: boolean
          description: A side shares its melds, and any number of cards can join one.
        smallest_meld:
          type: integer
          description: The fewest cards that can make a new meld.
        complete_meld:
          type: integer
          nullable: true
          description: The size at which a meld earns a bonus.
        deep_takes:
          type: boolean
          description: A take may start at any card of the pile.
        names_melds:
          type: boolean
          description: A knock may name its melds.
        hand_groups:
          type: boolean
          description: Players keep their hands in groups, which `/melds/check` labels.
        meld_rules:
          type: array
          items:
            type: string
          description: What a meld is, in sentences.
        card_values:
          type: array
          items:
            $ref: '#/components/schemas/CardValue'
          description: What the cards count, as rows for a table.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/ActionLabel'
          description: A label for each type of action that the variant has.
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/OutcomeLabel'
          description: Words for each way in which a seat can end a deal.
      required:
      - summary
      - lowest_wins
      - table_melds
      - melds_by_side
      - smallest_meld
      - complete_meld
      - deep_takes
      - names_melds
      - hand_groups
      - meld_rules
      - card_values
      - actions
      - outcomes
    TransferCode:
      type: object
      description: A code that signs in one other device.
      properties:
        code:
          type: string
          description: For `POST /tokens/transfer`. It works once.
        expires_at:
          type: string
          format: date-time
          description: When it stops working.
      required:
      - code
      - expires_at
    TransferRequest:
      type: object
      description: The code that a signed-in device shows, or a guest's recovery code.
      properties:
        code:
          type: string
          maxLength: 2000
          description: The code in any case, or a link or message that holds it.
        device:
          type: string
          maxLength: 60
          description: A name for the new token, such as `Ada's phone`.
      required:
      - code
    TurnView:
      type: object
      description: Who is to play, and in which phase.
      properties:
        seat:
          type: integer
          description: The seat that is to play.
        phase:
          type: string
          description: 'How far its turn has come. Today one of: offer, draw, play.'
      required:
      - seat
      - phase
    Unrated:
      type: object
      description: Why a game that was meant to be rated is not.
      properties:
        reason:
          type: string
          description: 'Its options make it another game, someone left at the start,
            or staff annulled it. Today one of: options, aborted, annulled.'
        text:
          type: string
          description: The reason as a sentence.
      required:
      - reason
      - text
    UnreadCount:
      type: object
      description: How many of a game's messages you have yet to read.
      properties:
        unread:
          type: integer
          description: Other players' messages after your mark.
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
          description: When it began.
        ends_at:
          type: string
          format: date-time
          description: When it ended, or will end.
        days:
          type: integer
          description: Its length, rounded up.
      required:
      - started_at
      - ends_at
      - days
    VacationView:
      type: object
      description: Whether you are away, and for how long you still may be.
      properties:
        active:
          type: boolean
          description: You are on vacation now.
        started_at:
          type: string
          format: date-time
          nullable: true
          description: When the running vacation began. Null if there is none.
        ends_at:
          type: string
          format: date-time
          nullable: true
          description: When it ends by itself. Null if there is none.
        days_left:
          type: integer
          description: What is left of this year's allowance, less the whole of a
            running vacation.
        days_per_year:
          type: integer
          description: The allowance on this server.
      required:
      - active
      - started_at
      - ends_at
      - days_left
      - days_per_year
    ValidInvitation:
      type: object
      description: An invitation that would admit its bearer now.
      properties:
        club:
          allOf:
          - $ref: '#/components/schemas/InvitingClub'
          nullable: true
          description: Null if it leads to no club.
        expires_at:
          type: string
          format: date-time
          nullable: true
          description: When it stops working. Null for a club's link, which works
            until it is replaced.
      required:
      - club
      - expires_at
    VariantInfo:
      type: object
      description: 'A variant: its seats, options and defaults, its usual length,
        and its rules in short.'
      properties:
        key:
          type: string
          description: 'What `variant` calls it in every route. Today one of: rummy,
            gin, knock, rummy500, indian, shanghai, canasta, hand_and_foot.'
        name:
          type: string
          description: Its name, to show.
        min_seats:
          type: integer
          description: The fewest seats that it can have.
        max_seats:
          type: integer
          description: The most seats that it can have.
        default_seats:
          type: integer
          description: The seats of a game that does not ask for a number.
        seat_counts:
          type: array
          items:
            type: integer
          description: Every number of seats that it can have. Some between the least
            and the most may be missing.
        partners:
          type: boolean
          description: Whether seats play in teams, at the default number of seats.
        lowest_wins:
          type: boolean
          description: Whether the lowest total wins, at the default options.
        typical_turns:
          type: integer
          description: In a deal, by all seats together.
        typical_deals:
          type: integer
          description: In a game at the default seats and options.
        rules:
          type: string
          description: The rules in short, at the default seats and options.
        defaults:
          allOf:
          - $ref: '#/components/schemas/Options'
          description: The value of each option in a game that sets none, at the default
            seats.
        options:
          type: array
          items:
            $ref: '#/components/schemas/OptionInfo'
          description: The options that it takes, with what a form needs to offer
            them.
        featured:
          type: boolean
          description: The one to offer first.
        emblem:
          type: array
          items:
            type: string
          description: Cards with which to picture the game.
        traits:
          allOf:
          - $ref: '#/components/schemas/Traits'
          description: At the default seats and options.
        suggested_boards:
          type: integer
          description: 'For a match: as many boards as such a game usually has deals.'
        max_boards:
          type: integer
          description: The most boards that a match may have.
        whole_game_options:
          type: array
          items:
            type: string
          description: 'The options that a match does without: a game''s length and
            bonuses.'
        presets:
          type: array
          items:
            $ref: '#/components/schemas/PresetInfo'
          description: Its common forms, of which the first is `standard`, which sets
            no option.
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
      - featured
      - emblem
      - traits
      - suggested_boards
      - max_boards
      - whole_game_options
      - presets
    VariantInfoPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/VariantInfo'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
      required:
      - results
      - next
    VariantScore:
      type: object
      description: How one player has done against another in one variant.
      properties:
        variant:
          type: string
          description: The variant's key, from `GET /variants`.
        games:
          type: integer
          description: The finished games in which both sat. A match counts once.
        wins:
          type: integer
          description: Those that the player won and the other did not.
        draws:
          type: integer
          description: Those that both won, or that neither won.
        losses:
          type: integer
          description: Those that the other won and the player did not.
      required:
      - variant
      - games
      - wins
      - draws
      - losses
    VariantStatistics:
      type: object
      description: |-
        A player's finished games of one variant, private ones and those with bots included.

        A match counts as one game.
      properties:
        variant:
          type: string
          description: The variant's key.
        games:
          type: integer
          description: How many they finished, less stacked, aborted and annulled
            ones.
        wins:
          type: integer
          description: How many of those they won, alone or with others.
        resigned:
          type: integer
          description: How many of those they resigned.
        forfeited:
          type: integer
          description: How many of those they lost on time.
      required:
      - variant
      - games
      - wins
      - resigned
      - forfeited
    Versus:
      type: object
      description: The score between two players, from the side of the first.
      properties:
        player:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: The player whose wins and losses these are.
        other:
          allOf:
          - $ref: '#/components/schemas/PlayerRef'
          description: Their opponent.
        games:
          type: integer
          description: The games of all variants. A private one counts only if you
            played in it.
        wins:
          type: integer
          description: The wins of all variants.
        draws:
          type: integer
          description: The draws of all variants.
        losses:
          type: integer
          description: The losses of all variants.
        variants:
          type: array
          items:
            $ref: '#/components/schemas/VariantScore'
          description: Each variant in which they have met, in the order of `GET /variants`.
      required:
      - player
      - other
      - games
      - wins
      - draws
      - losses
      - variants
    WebhookInfo:
      type: object
      description: A URL that takes notices.
      properties:
        id:
          type: string
          description: Names it in `DELETE /me/webhooks/{webhook_id}`, and as a delivery's
            `receiver`.
        url:
          type: string
          description: Where notices are posted.
        created_at:
          type: string
          format: date-time
          description: When it was added.
      required:
      - id
      - url
      - created_at
    WebhookInfoPage:
      type: object
      description: One page of a list.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/WebhookInfo'
          description: The rows of this page.
        next:
          type: string
          nullable: true
          description: The next page's URL. Null on the last page.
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
          description: Your seat's number, from 0.
        hand:
          type: array
          items:
            type: string
          description: Your cards, by rank and then by suit, with jokers last. A card
            is its rank, from `A23456789TJQK`, then its suit, from `cdhs`; `X` is
            a joker.
        drawn:
          type: array
          items:
            type: string
          description: The cards of `hand` that you drew or took in this turn. Empty
            when it is not your turn.
        arrangement:
          allOf:
          - $ref: '#/components/schemas/Arrangement'
          description: The layout of `hand` with the least deadwood.
        legal:
          type: array
          items:
            $ref: '#/components/schemas/ActionView'
          description: What you may do now; empty exactly when it is not your turn.
            It has every draw, plain take, pass, drop, discard, swap, knock and valid
            declaration, and the best 200 of the melds, lay-offs and takes that use
            a card. Preview any other to learn whether it is allowed.
        just_taken:
          type: string
          nullable: true
          description: A card from the pile that may not go back in this turn.
        drop_cost:
          type: integer
          nullable: true
          description: The points that a drop adds, while one is legal.
        may_buy:
          type: boolean
          description: Whether you may now send `buy`, out of turn, to ask for the
            pile's top card. It is never in `legal`, which stays empty until your
            turn.
        buy_requested:
          type: boolean
          description: Whether you, or your standing orders, have asked for that card.
            Send `pass` to withdraw. Nobody else is told.
      required:
      - seat
      - hand
      - drawn
      - arrangement
      - legal
      - just_taken
      - drop_cost
      - may_buy
      - buy_requested
  securitySchemes:
    token:
      type: http
      scheme: bearer
  headers:
    RateLimit-Limit:
      description: How many requests the route's rate allows in one window.
      schema:
        type: integer
    RateLimit-Remaining:
      description: How many of them are left. A refused request counts too.
      schema:
        type: integer
    RateLimit-Reset:
      description: The seconds until the window ends, and the count starts again.
      schema:
        type: integer
    Retry-After:
      description: With a 429 or a 503, the seconds to wait before trying again.
      schema:
        type: integer
tags:
- name: accounts
  description: Get a token, as a guest or with a password, and look after the account.
- name: games
  description: Create a game, join one, see your table and make moves.
- name: events
  description: Follow one game or all of yours, by polling, by long polls or as a
    stream.
- name: rules
  description: The variants and their options, and questions about cards that need
    no game.
- name: chat
  description: Messages among a game's players.
- name: lobby
  description: 'Find opponents: open tables, invitations, rematches and matchmaking.'
- name: notices
  description: Be told of your turn, by push, mail or webhook.
- name: coach
  description: Hints, replays of finished deals, and reviews of your play.
- name: players
  description: Profiles, past games and leaderboards.
- name: friends
  description: The people you play with most.
- name: clubs
  description: Groups with their own members, tables and standings.
- name: tournaments
  description: Rounds of matches among many players, paired by the server.
- name: challenges
  description: The same deals for everyone, once a day.
- name: moderation
  description: Block or report a player, and hear what moderators have done.
