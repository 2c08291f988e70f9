tags:
  - name: Packs
    description: The content that the generators use, and publishing your own.
paths:
  /packs:
    get:
      operationId: getPacks
      tags: [Packs]
      description: The packs now loaded, by kind. Each kind has one named `default`.
      responses:
        '200':
          description: The packs.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Packs' }
              example: { loot: [], rooms: [], tiles: [], stag: [], prose: [] }
  /packs/check:
    post:
      operationId: checkPack
      tags: [Packs]
      description: What `delvekit check` would say of these files. Nothing is stored.
      x-schemas:
        files: { $ref: '#/components/schemas/PackFiles' }
      x-example:
        kind: loot
        files: &example-files
          loot.json: >-
            {"items":[{"name":"Bone"}],"classes":[{"name":"bones","entries":[{"drop":"Bone"}]}],"monsters":[{"name":"Skeleton","class":"bones"}]}
      responses:
        '200':
          description: The verdict, whether or not the pack is sound.
          content:
            application/json:
              schema:
                type: object
                required: [ok, problems]
                properties:
                  ok: { type: boolean, description: Whether no problem is an error. }
                  problems: { type: array, items: { $ref: '#/components/schemas/FileProblem' } }
              example: { ok: true, problems: [] }
  /packs/{kind}/{name}:
    parameters:
      - name: kind
        in: path
        required: true
        schema: { type: string, enum: [loot, rooms, tiles, stag, prose] }
        example: loot
      - name: name
        in: path
        required: true
        description: The pack's name. To read or erase one revision, `NAME@HASH`.
        schema: { type: string }
    get:
      operationId: getPack
      tags: [Packs]
      description: A bundled pack is open to all. Any other needs the API key.
      responses:
        '200':
          description: The pack. Its `ETag` is its hash.
          content:
            application/json:
              schema:
                type: object
                required: [hash, files, revisions]
                properties:
                  hash: { $ref: '#/components/schemas/PackHash' }
                  files: { $ref: '#/components/schemas/PackFiles' }
                  revisions:
                    type: array
                    description: Those published under this name, the latest first.
                    items:
                      type: object
                      required: [hash, published]
                      properties:
                        hash: { $ref: '#/components/schemas/PackHash' }
                        published: { type: string, format: date-time }
              example:
                hash: &example-hash 5a1c0d3b8e7f42699c0b1a2d3e4f5061728394a5b6c7d8e9f0a1b2c3d4e5f607
                files: *example-files
                revisions: [{ hash: *example-hash, published: '2026-01-31T12:00:00.000Z' }]
        '403': &no-key
          description: The server was started with no API key.
          content: &problem
            application/problem+json:
              schema: { $ref: '#/components/schemas/Problem' }
    put:
      operationId: publishPack
      tags: [Packs]
      description: >-
        The pack is kept in the store, outranks any other of its name, and is in use on this server when
        the reply comes. A broken pack is a 400 with `problems`, and nothing changes.
      parameters:
        - &if-match
          name: If-Match
          in: header
          description: The hash that the pack must still have, or `*` for any.
          schema: { type: string }
        - name: If-None-Match
          in: header
          description: With `*`, the name must be new.
          schema: { type: string }
      x-schemas:
        files: { $ref: '#/components/schemas/PackFiles' }
      x-example: { files: *example-files }
      responses:
        '200':
          description: It has taken the place of another, or was in use already.
          content: &published
            application/json:
              schema:
                type: object
                required: [hash, warnings]
                properties:
                  hash: { $ref: '#/components/schemas/PackHash' }
                  warnings: { type: array, items: { $ref: '#/components/schemas/FileProblem' } }
              example: { hash: *example-hash, warnings: [] }
        '201':
          description: The name is new.
          content: *published
        '403': *no-key
        '412': &stale
          description: The condition does not hold, and nothing was changed.
          content: *problem
    delete:
      operationId: withdrawPack
      tags: [Packs]
      description: >-
        Withdraws the name, and erases its revisions but for those that a ledger has rolled from.
        With `NAME@HASH`, erases that one old revision.
      parameters: [*if-match]
      responses:
        '204': { description: Done. }
        '403': *no-key
        '409':
          description: That revision is in use, or a ledger has rolled from it.
          content: *problem
        '412': *stale
  /schemas/{name}.json:
    get:
      operationId: getSchema
      tags: [Packs]
      description: Name it as `$schema` in the file, and an editor completes and explains each key.
      parameters:
        - name: name
          in: path
          required: true
          schema: { type: string, enum: [loot, kit, flow, tileset, actions, prose] }
          example: loot
      responses:
        '200':
          description: A JSON Schema, of draft 2020-12.
          content:
            application/json:
              schema: { type: object, additionalProperties: true }
              example: { title: 'A delvekit loot pack: loot.json', type: object }
        '304': { description: The reply that `If-None-Match` names still holds. }
components:
  schemas:
    PackFiles:
      type: object
      description: Each file by its path inside the pack, as text or in base64.
      additionalProperties:
        oneOf:
          - type: string
          - type: object
            required: [base64]
            properties:
              base64: { type: string }
    Draft:
      type: object
      required: [kind, files]
      properties:
        kind: { type: string, enum: [loot, rooms, tiles, prose] }
        files: { $ref: '#/components/schemas/PackFiles' }
