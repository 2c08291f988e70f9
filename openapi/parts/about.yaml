openapi: 3.1.0
info:
  title: delvekit
  description: |
    Loot drops, dungeons, tiled terrain and multiplayer text adventures.

    Generators take `GET` with a query, or `POST` with the same names in a JSON object. A seed, with
    its version, parameters and pack, gives the same result on any machine and in any later release.
    Errors are RFC 9457 problem documents whose `detail` names the cause.
servers:
  - url: /
    description: The server that this description came from.
tags:
  - name: Server
    description: The server itself.
paths:
  /health:
    get:
      operationId: getHealth
      tags: [Server]
      description: A 503 while the store of games is down. Never rate-limited.
      responses:
        '200':
          description: All is well.
          content:
            application/json:
              schema:
                type: object
                required: [status, release]
                properties:
                  status: { type: string, const: ok }
                  release: { type: string, description: The program's release. }
              example: { status: ok, release: 0.2.0 }
  /metrics:
    get:
      operationId: getMetrics
      tags: [Server]
      description: Requests, errors and latency by route, the queue's depth, and games.
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain:
              schema: { type: string }
              example: |
                delvekit_requests_total{route="/loot",status="200"} 1027
  /openapi.json:
    get:
      operationId: getDescription
      tags: [Server]
      description: This document.
      responses:
        '200':
          description: An OpenAPI 3.1 document.
          content:
            application/json:
              schema: { type: object, additionalProperties: true }
              example: { openapi: 3.1.0 }
components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: Needed only when the server was started with `--api-key`.
  headers:
    ETag:
      description: Sent when the request gave a seed. Send it back with a GET, as `If-None-Match`, for a 304.
      schema: { type: string }
    Cache-Control:
      description: >-
        With a seed, a cache may keep the reply: for good if the URL pins every pack that it uses by
        hash, and otherwise if it asks again before each use.
      schema: { type: string }
    Delvekit-Seed:
      description: The seed, percent-encoded, when the body does not hold it.
      schema: { type: string }
    Delvekit-Version:
      description: The generator's version, when the body does not hold it.
      schema: { type: integer }
    Retry-After:
      description: Seconds to wait before trying again.
      schema: { type: integer }
  schemas:
    Packs:
      type: object
      required: [loot, rooms, tiles, stag, prose]
      properties:
        loot: { type: array, items: { $ref: '#/components/schemas/LootPackSummary' } }
        rooms: { type: array, items: { $ref: '#/components/schemas/RoomsPackSummary' } }
        tiles: { type: array, items: { $ref: '#/components/schemas/TilesPackSummary' } }
        stag: { type: array, items: { $ref: '#/components/schemas/StagPackSummary' } }
        prose: { type: array, items: { $ref: '#/components/schemas/ProsePackSummary' } }
    PackHash:
      type: string
      pattern: '^[0-9a-f]{64}$'
      description: >-
        SHA-256 over the names and bytes of the pack's files. Wherever a pack is named, `NAME@HASH`,
        with 12 digits or more, asks for exactly this content.
    FileProblem:
      type: object
      description: One fault or doubt in a file.
      required: [severity, file, line, message]
      properties:
        severity: { type: string, enum: [error, warning] }
        file: { type: string }
        line: { type: integer, description: From 1; 0 when the whole file is meant. }
        message: { type: string }
    Problem:
      type: object
      description: An error, as RFC 9457 lays it out.
      required: [status, title, code, detail]
      properties:
        status: { type: integer, description: The HTTP status. }
        title: { type: string, description: The name of that status. }
        code:
          type: string
          description: What went wrong, for a program to branch on.
          enum:
            - bad_parameter
            - unknown_parameter
            - malformed_body
            - bad_content
            - unauthorized
            - forbidden
            - not_found
            - method_not_allowed
            - conflict
            - grant_spent
            - precondition_failed
            - too_large
            - impossible
            - limit_exceeded
            - newer_format
            - rate_limited
            - busy
            - store_unavailable
            - outcome_unknown
            - headers_too_large
            - out_of_memory
            - system_error
        detail: { type: string, description: 'The parameter or line at fault, and what is allowed.' }
        line: { type: integer }
        column: { type: integer }
        problems:
          type: array
          description: Every problem found in the files sent.
          items: { $ref: '#/components/schemas/FileProblem' }
