tags:
  - name: Ledgers
    description: >-
      One player's drops, rolled and kept by the server. The game's back end, with the API key, makes
      a ledger and grants rolls. The ledger's id is the right to read it and to spend its grants.
paths:
  /loot/ledgers:
    post:
      operationId: createLedger
      tags: [Ledgers]
      description: The ledger commits to its first two secrets, and has no grants yet.
      parameters:
        - &key
          name: Idempotency-Key
          in: header
          description: >-
            Makes a retry safe: for 24 hours, the same key gets the first reply again and acts once.
            The same key with another request is a 422.
          schema: { type: string, minLength: 1, maxLength: 255 }
      x-example: { pack: default }
      responses:
        '201':
          description: The ledger is stored.
          headers:
            Location:
              description: The ledger's path.
              schema: { type: string }
            Idempotent-Replayed: &replayed
              description: Sent when this is the kept reply to an earlier request.
              schema: { type: string, const: 'true' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/NewLedger' }
              example:
                ledger: 3f9c0a6e5b1d48f2a7c4e08d91b6f325
                commitment: &first e19e60482859568d5f5de34db7192c7e437f7324cfb16b01ead75df53516f8c9
                next_commitment: &second 7041dc488a211afe2425fb0a324950d97cded4ea2cea8345f26dd19c39ed4fe6
                client_seed: lucky
  /loot/ledgers/{id}:
    parameters: &id
      - name: id
        in: path
        required: true
        description: A ledger's id.
        schema: { type: string }
    get:
      operationId: getLedger
      tags: [Ledgers]
      description: All but its rolls.
      responses:
        '200':
          description: The ledger.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Ledger' }
              example:
                pack: default
                version: 1
                rolls: 1
                misses: 1
                counters: {}
                owned: []
                grants: [{ grant: 1, count: 3, left: 2, selectors: { monster: bog_hag } }]
                commitment: *first
                next_commitment: *second
                client_seed: lucky
                secrets: []
        '500': &damaged
          description: The stored ledger is damaged.
          content: &problem
            application/problem+json:
              schema: { $ref: '#/components/schemas/Problem' }
    delete:
      operationId: deleteLedger
      tags: [Ledgers]
      description: Erases it with its rolls and secrets, and ends its streams.
      responses:
        '204':
          description: The ledger has gone.
  /loot/ledgers/{id}/grants:
    parameters: *id
    post:
      operationId: grantRolls
      tags: [Ledgers]
      description: >-
        The selectors are those of `/loot`, and are checked against the ledger's pack now. The player
        can change none of them.
      parameters: [*key]
      x-example: { monster: bog_hag, count: 3 }
      responses:
        '201':
          description: The grant is stored.
          headers: { Idempotent-Replayed: *replayed }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LedgerGrant' }
              example: { grant: 1, count: 3, left: 3, selectors: { monster: bog_hag } }
        '500': *damaged
  /loot/ledgers/{id}/rolls:
    parameters: *id
    post:
      operationId: rollLedger
      tags: [Ledgers]
      description: >-
        The reply is sent once the rolls are committed to the store. A grant whose monster has left
        the pack is a 422, and nothing is spent.
      parameters: [*key]
      x-example: { grant: 1 }
      responses:
        '200':
          description: The rolls, in order.
          headers: { Idempotent-Replayed: *replayed }
          content:
            application/json:
              schema:
                type: object
                required: [rolls]
                properties:
                  rolls: { type: array, items: { $ref: '#/components/schemas/LedgerRoll' } }
              example:
                rolls:
                  - number: 0
                    time: '2026-03-01T12:00:00.000Z'
                    grant: 1
                    commitment: *first
                    client_seed: lucky
                    seed: &seed 2903420ac79c872c18b9a4884e059442a34b2587c0738a5d215e3b3f20a92e6f
                    request: { seed: *seed, version: 1, pack: default@6ec73b82d2602439cb85aee33bc2a736b9e35499eb8b6ce35b341d4c4a73184b, monster: bog_hag, misses: 0 }
                    kill: { index: 0, monster: bog_hag, misses: 1, items: [] }
        '401':
          description: There is neither a grant nor the API key.
          content: *problem
        '409':
          description: The grant has too few rolls left, or has expired. Nothing was spent.
          content: *problem
        '500': *damaged
    get:
      operationId: getRolls
      tags: [Ledgers]
      description: >-
        With `Accept: text/event-stream` the reply is a stream that goes on with each new roll: a
        message's `id` is its number and its `data` is the roll. A message of type `end` says that the
        ledger was deleted.
      parameters:
        - name: Last-Event-ID
          in: header
          description: For a stream, the number of the last roll that the client has. Outranks `after`.
          schema: { type: integer, minimum: 0 }
      responses:
        '200':
          description: The rolls, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [rolls, more]
                properties:
                  rolls: { type: array, items: { $ref: '#/components/schemas/LedgerRoll' } }
                  more:
                    type: boolean
                    description: Whether later rolls were left out. Ask again, after the last number here.
              example: { rolls: [], more: false }
            text/event-stream:
              schema: { type: string }
        '500': *damaged
  /loot/ledgers/{id}/reveal:
    parameters: *id
    post:
      operationId: revealSecret
      tags: [Ledgers]
      description: >-
        Retires the secret in force and gives it, so that its rolls can be checked. The secret behind
        `next_commitment` takes over.
      parameters: [*key]
      x-example: { client_seed: luckier }
      responses:
        '200':
          description: The retired secret, and what is in force now.
          headers: { Idempotent-Replayed: *replayed }
          content:
            application/json:
              schema:
                type: object
                required: [secret, commitment, next_commitment, client_seed]
                properties:
                  secret: &hex { $ref: '#/components/schemas/LedgerDigest' }
                  commitment: *hex
                  next_commitment: *hex
                  client_seed: { type: string }
              example:
                secret: a09b8f1cf4ceaed203deb839dd205d7c6e5fe4b9dfc9d5f7dd8f597e094e55fc
                commitment: *second
                next_commitment: 3b544d03a7b57feae408127bfd487803f1a0025e347a8dc418e7dab9e9febb2e
                client_seed: luckier
        '500': *damaged
components:
  schemas:
    LedgerDigest: { type: string, pattern: '^[0-9a-f]{64}$' }
    NewLedger:
      type: object
      required: [ledger, commitment, next_commitment, client_seed]
      properties:
        ledger: { type: string, description: Its id. }
        commitment: *hex
        next_commitment: *hex
        client_seed: { type: string }
    Ledger:
      type: object
      required: [pack, version, rolls, misses, counters, owned, grants, commitment, next_commitment, client_seed, secrets]
      properties:
        pack: { type: string }
        version: { type: integer }
        rolls: { type: integer, minimum: 0, description: How many it has made. }
        misses: { type: integer, minimum: 0, description: The pity counter. }
        counters:
          type: object
          description: The counters of each group of banners that has been pulled.
          additionalProperties: { type: object, additionalProperties: { type: integer } }
        owned: { type: array, items: { type: string }, description: The `once` items that have dropped. }
        grants:
          type: array
          description: Those that can still give a roll.
          items: { $ref: '#/components/schemas/LedgerGrant' }
        commitment: *hex
        next_commitment: *hex
        client_seed: { type: string }
        secrets:
          type: array
          description: Those revealed so far, oldest first.
          items:
            type: object
            required: [secret, commitment]
            properties: { secret: *hex, commitment: *hex }
    LedgerGrant:
      type: object
      required: [grant, count, left, selectors]
      properties:
        grant: { type: integer, minimum: 1 }
        count: { type: integer, minimum: 1 }
        left: { type: integer, minimum: 0 }
        every: { type: integer, minimum: 1 }
        full_at: { type: string, format: date-time, description: When it will be full again. }
        expires: { type: string, format: date-time }
        selectors: { type: object, additionalProperties: true, description: Parameters of `/loot`. }
    LedgerRoll:
      type: object
      required: [number, time, grant, commitment, client_seed, seed, request, kill]
      properties:
        number: { type: integer, minimum: 0 }
        time: { type: string, format: date-time }
        grant: { type: [integer, 'null'], description: Null for a roll made with the API key alone. }
        commitment: *hex
        client_seed: { type: string }
        seed: *hex
        request:
          type: object
          additionalProperties: true
          description: The body for which `POST /loot` gives `kill` as its only kill.
        kill: { $ref: '#/components/schemas/LootKill' }
