tags:
  - name: Adventures
    description: >-
      Multiplayer text adventures. A game's id is the right to play it. With `--api-key`, creating
      and deleting games and any use of the game `default` also need the key.
paths:
  /stag/command:
    post:
      operationId: playCommand
      tags: [Adventures]
      description: >-
        The reply is sent once the move is committed to the store. A command that the game refuses
        is still a 200, with `ok` false and a `reason`.
      parameters:
        - name: Idempotency-Key
          in: header
          description: >-
            Makes a retry safe: for 24 hours, the same key in the same game gets the first reply
            again and acts once. The same key with another player or command is a 422.
          schema: { type: string, minLength: 1, maxLength: 255 }
      x-example: { player: Ann, command: look }
      x-plain-body:
        description: A player's name, a colon and a command.
        example: 'Ann: look'
      responses:
        '200':
          description: The command was carried out or refused.
          headers:
            Idempotent-Replayed:
              description: Sent when this is the kept reply to an earlier request.
              schema: { type: string, const: 'true' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/StagReply' }
              example:
                game: default
                player: Ann
                ok: true
                text: You pick up the lamp.
                turn: 1
                health: 3
                inventory: [{ name: lamp, description: A tin lamp }]
                location:
                  name: hall
                  description: A cold hall
                  artefacts: []
                  furniture: [{ name: hatch, description: A hatch in the floor }]
                  characters: []
                  players: [Bo]
                  paths: [yard]
        '403': &forbidden
          description: The name is claimed, and `token` is missing or wrong.
          content:
            application/problem+json:
              schema: { $ref: '#/components/schemas/Problem' }
        '500': &damaged
          description: The stored game is damaged.
          content:
            application/problem+json:
              schema: { $ref: '#/components/schemas/Problem' }
  /stag/games:
    post:
      operationId: createGame
      tags: [Adventures]
      description: >-
        From a pack, two uploaded files, a generated adventure or a snapshot. The game keeps its own
        copy of its rules. A faulty upload is a 400 whose `problems` give every error by line.
      parameters:
        - name: Idempotency-Key
          in: header
          description: >-
            Makes a retry safe: for 24 hours, the same key gets the first reply again and starts no
            other game. The same key with another request is a 422. Use a random one, such as a UUID:
            whoever can repeat the request learns the game's id.
          schema: { type: string, minLength: 1, maxLength: 255 }
      x-schemas:
        adventure:
          type: object
          additionalProperties: { type: [string, integer] }
          examples: [{ seed: '42', rooms: 10 }]
        snapshot: { $ref: '#/components/schemas/StagSnapshot' }
      x-example: { pack: default }
      responses:
        '201':
          description: The game is stored.
          headers:
            Location:
              description: The game's path.
              schema: { type: string }
            Idempotent-Replayed:
              description: Sent when this is the kept reply to an earlier request.
              schema: { type: string, const: 'true' }
            Delvekit-Seed:
              description: The seed of a generated adventure, percent-encoded.
              schema: { type: string }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/StagNewGame' }
              example: { game: 3f9c0a6e5b1d48f2a7c4e08d91b6f325, warnings: [] }
  /stag/games/{id}:
    parameters: &game-id
      - name: id
        in: path
        required: true
        description: A game's id, or `default`.
        schema: { type: string }
        example: default
    get:
      operationId: getSnapshot
      tags: [Adventures]
      description: >-
        The whole game, rules included, but not its id or its events. Post it to `/stag/games` as
        `snapshot`, here or on another server, to restore or fork the game.
      responses:
        '200':
          description: The snapshot.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/StagSnapshot' }
              example:
                format: 1
                turn: 1
                players: [{ name: Ann, location: hall, health: 3, inventory: [lamp] }]
                locations: [{ name: hall, things: [], paths: [] }]
                store: []
                entities: 'digraph { subgraph locations { subgraph cluster1 { hall subgraph artefacts { lamp } } } }'
                actions: '{"actions":[]}'
        '500': *damaged
    delete:
      operationId: deleteGame
      tags: [Adventures]
      description: Removes the game and its events. The game `default` begins again.
      responses:
        '204':
          description: The game is gone.
  /stag/games/{id}/events:
    parameters: *game-id
    get:
      operationId: getEvents
      tags: [Adventures]
      description: >-
        One event for each turn: a command that changed the game, or speech. With `Accept: text/event-stream` the reply
        is a stream that goes on with each new move: a message's `id` is its turn and its `data` is
        the event. A message of type `end` says that the game was deleted.
      parameters:
        - name: Last-Event-ID
          in: header
          description: For a stream, the last turn that the client has. Outranks `after`.
          schema: { type: integer, minimum: 0 }
      responses:
        '200':
          description: The events, oldest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/StagEvents' }
              example:
                events:
                  - { turn: 1, player: Ann, command: get lamp, text: You pick up the lamp., location: hall, seen: Ann picks up the lamp. }
                more: false
            text/event-stream:
              schema: { type: string }
              example: |
                id: 1
                data: {"turn":1,"player":"Ann","command":"get lamp","text":"You pick up the lamp."}
        '500': *damaged
  /stag/games/{id}/players:
    parameters: *game-id
    post:
      operationId: claimName
      tags: [Adventures]
      description: >-
        From now on, a command or a transcript of this player needs the token. It is given only this
        once: the server keeps a hash of it.
      x-example: { player: Dee }
      responses:
        '201':
          description: The name is claimed.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/StagClaim' }
              example: { player: Dee, token: 7c1e09b4a2d85f36c0e7b19a4d62f8053be7a1c94d20f6e8 }
        '409':
          description: The name is claimed already.
          content:
            application/problem+json:
              schema: { $ref: '#/components/schemas/Problem' }
        '500': *damaged
  /stag/transcript:
    post:
      operationId: getTranscript
      tags: [Adventures]
      description: >-
        The opening scene, the player's turns, what they examined and were told without taking a turn,
        and what they saw others do.
      x-example: { game: default, player: Ann }
      responses:
        '200':
          description: The entries, oldest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/StagTranscript' }
              example:
                player: Ann
                entries:
                  - { turn: 0, player: Ann, text: 'hall: A cold hall' }
                  - { turn: 0, player: Ann, command: x lamp, text: 'lamp: A tin lamp' }
                  - { turn: 1, player: Bo, text: Bo picks up the lamp. }
                turn: 1
                more: false
        '403': *forbidden
        '500': *damaged
  /stag/games/{id}/graph:
    parameters: *game-id
    get:
      operationId: getGraph
      tags: [Adventures]
      description: The world as it is now, with its players, for Graphviz's `dot` to draw.
      responses:
        '200':
          description: A DOT graph.
          content:
            text/vnd.graphviz:
              schema: { type: string }
              example: |
                digraph world { hall -> yard }
        '500': *damaged
  /stag/solve:
    post:
      operationId: solveGame
      tags: [Adventures]
      description: >-
        A shortest list of commands after which the player holds the artefact or stands in the
        location, from where the game is now and with every other player standing still. The game
        does not change.
      x-example: { game: default, player: Ann }
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/StagSolution' }
              example: { goal: cellar, solvable: true, commands: [open hatch, goto cellar], shortest: true, states: 4 }
        '500': *damaged
components:
  schemas:
    StagPackSummary:
      type: object
      required: [name, hash, locations, things, actions, start]
      properties:
        name: { type: string }
        hash: { $ref: '#/components/schemas/PackHash' }
        locations: { type: integer }
        things: { type: integer, description: 'Artefacts, furniture and characters.' }
        actions: { type: integer }
        start: { type: string, description: The location where players begin. }
        goal: { type: string, description: The entity that the author names as the ending. }
    StagThing:
      type: object
      required: [name, description]
      properties:
        name: { type: string }
        description: { type: string }
    StagLocation:
      type: object
      required: [name, description, artefacts, furniture, characters, players, paths]
      properties:
        name: { type: string }
        description: { type: string }
        artefacts: &things { type: array, items: { $ref: '#/components/schemas/StagThing' } }
        furniture: *things
        characters: *things
        players: { type: array, items: { type: string }, description: The others who are here. }
        paths: { type: array, items: { type: string }, description: Where a path leads from here. }
        directions:
          type: object
          description: The direction of each of those paths that has one, by where it leads. Absent if none has.
          additionalProperties:
            type: string
            enum: [north, south, east, west, northeast, southwest, northwest, southeast, up, down, in, out]
    StagReply:
      type: object
      description: '`health`, `inventory` and `location` are absent only when no player could be made.'
      required: [game, player, ok, text, turn]
      properties:
        game: { type: string }
        player: { type: string, description: The name as it was first written. }
        ok: { type: boolean, description: Whether the command was carried out. }
        reason:
          type: string
          description: Why it was refused.
          enum:
            - bad_player
            - game_full
            - bad_command
            - empty_command
            - unknown_command
            - several_commands
            - missing_subject
            - extra_subject
            - ambiguous
            - not_here
            - not_portable
            - already_held
            - not_held
            - no_path
            - unavailable
            - negated
        died: { type: boolean, const: true, description: Present when the command killed the player. }
        won: { type: boolean, const: true, description: Present from the moment that the player meets the game's goal. }
        text: { type: string, minLength: 1, description: What to show the player. }
        turn: { type: integer, minimum: 0, description: How many commands have changed the game or been speech. }
        health: { type: integer, minimum: 1 }
        inventory: *things
        location: { $ref: '#/components/schemas/StagLocation' }
        commands:
          type: array
          items: { type: string }
          description: With `include=commands`, one wording of everything that the strict reading would carry out now.
        commands_incomplete:
          type: boolean
          const: true
          description: Present when so many actions share a trigger that `commands` may leave some out.
    StagNewGame:
      type: object
      required: [game, warnings]
      properties:
        game: { type: string, pattern: '^[0-9a-f]{32}$', description: 128 random bits. }
        warnings:
          type: array
          description: Doubtful content in the files sent.
          items: { $ref: '#/components/schemas/FileProblem' }
    StagEvent:
      type: object
      description: '`location` and `seen` are absent only from events that release 0.1.0 stored.'
      required: [turn, player, command, text]
      properties:
        turn: { type: integer, minimum: 1 }
        player: { type: string }
        command: { type: string, description: As it was typed. }
        text: { type: string, description: What that player was told. }
        location: &event-location { type: string, description: 'Where it happened: for a walk, where it ended.' }
        seen: &event-seen { type: string, description: What the other players there saw. }
        elsewhere: &event-elsewhere
          type: object
          description: The place that the player walked from, or woke in after dying, and what was seen there.
          required: [location, seen]
          properties:
            location: { type: string }
            seen: { type: string }
        died: &event-died { type: boolean, const: true, description: Present when the command killed the player. }
        won: &event-won { type: boolean, const: true, description: Present from the turn on which the player meets the goal. }
    StagClaim:
      type: object
      required: [player, token]
      properties:
        player: { type: string, description: The name as it was first written. }
        token: { type: string, pattern: '^[0-9a-f]{48}$' }
    StagTranscript:
      type: object
      required: [player, entries, turn, more]
      properties:
        player: { type: string }
        entries:
          type: array
          items:
            type: object
            description: An entry for one of the player's own turns is its event.
            required: [turn, player, text]
            properties:
              turn: { type: integer, minimum: 0, description: The game's turn afterwards. }
              player: { type: string, description: Who acted. }
              command: { type: string, description: Absent from the opening scene and from what others did. }
              text: { type: string, description: What the player read. }
              location: *event-location
              seen: *event-seen
              elsewhere: *event-elsewhere
              died: *event-died
              won: *event-won
        turn: { type: integer, minimum: 0, description: The last turn that is covered. }
        more: { type: boolean, description: Whether there are later turns. Ask again with `turn` as `after`. }
    StagEvents:
      type: object
      required: [events, more]
      properties:
        events: { type: array, items: { $ref: '#/components/schemas/StagEvent' } }
        more:
          type: boolean
          description: Whether later events were left out. Ask again, after the last turn here.
    StagSnapshot:
      type: object
      required: [format, turn, players, locations, store, entities, actions]
      properties:
        format: { type: integer, minimum: 1, description: A release refuses a format newer than its own. }
        turn: { type: integer, minimum: 0 }
        goal: { type: string, description: The entity that the author names as the ending. }
        players:
          type: array
          items:
            type: object
            required: [name, location, health, inventory]
            properties:
              name: { type: string }
              location: { type: string }
              health: { type: integer, minimum: 1 }
              inventory: &names { type: array, items: { type: string } }
              won: { type: boolean, description: Present once the player has met the goal. }
              token_hash:
                type: string
                pattern: '^[0-9a-f]{64}$'
                description: Present if the name is claimed. It checks a token, and cannot be used as one.
        locations:
          type: array
          items:
            type: object
            required: [name, things, paths]
            properties:
              name: { type: string }
              things: *names
              paths: *names
        store: { type: array, items: { type: string }, description: The things that are not in play. }
        entities: { type: string, description: The text of the entities file. }
        actions: { type: string, description: The text of the actions file. }
    StagSolution:
      type: object
      required: [goal, solvable, states]
      properties:
        goal: { type: string }
        solvable:
          type: [boolean, 'null']
          description: False only when proved; null when the budget ran out.
        commands: { type: array, items: { type: string }, description: Present when solvable. }
        shortest:
          type: boolean
          description: Present when solvable. False if the budget was too small to prove that no list is shorter.
        blocked_by:
          type: array
          description: Present when the goal is out of reach, but would not be if other players handed these over.
          items:
            type: object
            required: [player, thing]
            properties:
              player: { type: string }
              thing: { type: string }
        states: { type: integer, description: How many states of the game were looked at. }
