paths:
  /adventure:
    get:
      operationId: getAdventure
      tags: [Adventures]
      description: |
        A town, a road and a dungeon with its monsters and loot, told as a text adventure with a
        goal. No order of play by one player makes it unwinnable. To play it, send the same
        parameters as `adventure` to `POST /stag/games`. More locks than fit is a 422.
      x-example: { seed: '42', rooms: 10, locks: 2 }
      responses:
        '200':
          description: The adventure, in the `format` asked for.
          content:
            application/json:
              schema:
                anyOf:
                  - { $ref: '#/components/schemas/Adventure' }
                  - { $ref: '#/components/schemas/AdventureActions' }
              example:
                goal: feast
                actions:
                  - triggers: [unlock, open, use]
                    subjects: [iron-door, iron-key]
                    consumed: [iron-door]
                    produced: [crypt]
                    narration: The key turns. The way to the crypt is open.
            text/plain:
              schema: { type: string }
              example: |
                talk to reeve
                get sabre
                goto meadow
components:
  schemas:
    Adventure:
      type: object
      required:
        [seed, version, goal, town, entrance, map, dungeon, room_names, entities, actions, walkthrough]
      properties:
        seed: { type: string }
        version: { type: integer }
        goal: { type: string, description: The location where the story ends. }
        town: { $ref: '#/components/schemas/AdventurePlace' }
        entrance: { $ref: '#/components/schemas/AdventurePlace' }
        map: { $ref: '#/components/schemas/Map' }
        dungeon: { $ref: '#/components/schemas/Dungeon' }
        room_names:
          type: array
          description: The location that each of the dungeon's rooms became, by id.
          items: { type: string }
        entities: { type: string, description: 'The text of the entities file, in DOT.' }
        actions: { type: string, description: 'The text of the actions file, in JSON.' }
        walkthrough:
          type: array
          description: Commands that take a new player to the goal without dying.
          items: { type: string }
    AdventurePlace:
      type: object
      description: One of the map's places.
      required: [name, x, y]
      properties:
        name: { type: string }
        x: { type: integer }
        y: { type: integer }
    AdventureActions:
      type: object
      description: The actions file, for `format=actions`.
      required: [goal, actions]
      properties:
        goal: { type: string }
        actions:
          type: array
          items:
            type: object
            required: [triggers, subjects, narration]
            properties:
              triggers: { type: array, items: { type: string } }
              subjects: { type: array, items: { type: string } }
              consumed: { type: array, items: { type: string } }
              produced: { type: array, items: { type: string } }
              narration: { type: string }
    ProsePackSummary:
      type: object
      required: [name, hash, quests, entries]
      properties:
        name: { type: string }
        hash: { $ref: '#/components/schemas/PackHash' }
        quests: { type: integer, description: 0 in a pack that is only for keyed dungeons. }
        versions:
          type: array
          description: The versions of `/adventure` that it has the text for.
          items: { type: integer }
        keyed: { type: boolean, const: true, description: Present if it has the text of keyed dungeons. }
        entries: { type: integer, description: In all of its sections together. }
