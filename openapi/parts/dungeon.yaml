tags:
  - name: Dungeons
    description: Dungeons that can always be finished, for an engine or a tabletop.
paths:
  /dungeon:
    get:
      operationId: getDungeon
      tags: [Dungeons]
      description: |
        Every walkable tile is reachable from `start`, each key lies before its lock, and nothing
        bypasses a lock. A count that cannot be met (`rooms`, `locks`, `monsters`) is a 422.
        x grows east, y south and z down, all from 0.
      x-schemas:
        layout:
          type: array
          minItems: 1
          items: { $ref: '#/components/schemas/DungeonLayoutRoom' }
        flow: { $ref: '#/components/schemas/DungeonFlow' }
      x-example: { seed: '42', style: prefab, rooms: 20, floors: 2, locks: 2 }
      responses:
        '200':
          description: The dungeon, in the `format` asked for.
          content:
            application/json:
              schema:
                anyOf:
                  - { $ref: '#/components/schemas/Dungeon' }
                  - { $ref: '#/components/schemas/DungeonTiledMap' }
                  - { $ref: '#/components/schemas/DungeonUniversalVtt' }
              example:
                seed: "70"
                version: 1
                style: "rogue"
                width: 62
                height: 9
                origin: {"x": 0, "y": 0}
                start: {"x": 26, "y": 3, "z": 0}
                floors:
                  - tiles:
                      - '                             ##########                       '
                      - '                             #...+....#                       '
                      - '                   ######### #.###....#                       '
                      - '                   #.......###.# #....#                       '
                      - '                   #.......+...# #....#                       '
                      - '                   ############# #....#                       '
                      - '                                 ######                       '
                      - '                                                              '
                      - '                                                              '
                rooms:
                  - {"id": 0, "x": 19, "y": 2, "z": 0, "width": 9, "height": 4, "depth": 0}
                  - {"id": 1, "x": 33, "y": 0, "z": 0, "width": 6, "height": 7, "depth": 1}
                doors:
                  - {"x": 27, "y": 4, "z": 0, "rooms": [0, 1], "secret": false}
                  - {"x": 33, "y": 1, "z": 0, "rooms": [1, 0], "secret": false, "lock": "iron"}
                links:
                  - {"rooms": [0, 1], "kind": "door", "lock": "iron"}
                entities:
                  - {"kind": "exit", "x": 34, "y": 5, "z": 0, "room": 1}
                  - {"kind": "key", "x": 21, "y": 3, "z": 0, "room": 0, "lock": "iron"}
                  - {"kind": "monster", "x": 34, "y": 4, "z": 0, "room": 1, "name": "Thicket Spider", "level": 3, "items": [{"name": "Silk Thread", "base": "Silk Thread", "kind": "misc", "type": "material", "quantity": 2, "affixes": []}]}
                  - {"kind": "chest", "x": 37, "y": 5, "z": 0, "room": 1, "level": 14, "items": [{"name": "Gold", "base": "Gold", "kind": "misc", "type": "coins", "quantity": 90, "affixes": []}, {"name": "Funeral Cheese", "base": "Funeral Cheese", "kind": "misc", "type": "food", "quantity": 3, "stats": [{"stat": "Life Restored", "value": 24}], "affixes": []}, {"name": "Black Pearl", "base": "Black Pearl", "kind": "misc", "type": "gem", "stats": [{"stat": "Gold Value", "value": 240}], "affixes": []}]}
                  - {"kind": "light", "x": 23, "y": 3, "z": 0, "room": 0, "radius": 4, "color": "#ffc880"}
            text/plain:
              schema: { type: string }
              example: |2
                   #######          
                   #.....#          
                   #.....#          
                   #E@...#          
                   #######          
            text/html:
              schema: { type: string, description: 'The keyed dungeon, as one page.' }
            text/markdown:
              schema: { type: string, description: 'The keyed dungeon, with its maps as text.' }
            application/zip:
              schema: { type: string, contentMediaType: application/zip }
            image/svg+xml:
              schema: { type: string }
            image/png:
              schema: { type: string, contentMediaType: image/png }
components:
  schemas:
    Dungeon:
      type: object
      required: [version, style, width, height, origin, start, floors, rooms, doors, links, entities]
      properties:
        seed: { type: string, description: Absent in the player's view. }
        version: { type: integer }
        title: { type: string, description: With `title` or `include=descriptions`. }
        style: { type: string, enum: [rogue, prefab, cave] }
        view: { type: string, const: player, description: Absent in the full view. }
        width: { type: integer }
        height: { type: integer }
        origin:
          type: object
          required: [x, y]
          properties:
            x: { type: integer }
            y: { type: integer }
        start: { $ref: '#/components/schemas/DungeonPoint' }
        floors:
          type: array
          items:
            type: object
            required: [tiles]
            properties:
              tiles:
                type: array
                description: |
                  Rows, each `width` long. A space is rock, `#` wall, `.` floor and `+` a door; `>`
                  leads down to the `<` at the same x and y.
                items: { type: string, pattern: '^[ #.+<>]+$' }
        rooms: { type: array, items: { $ref: '#/components/schemas/DungeonRoom' } }
        doors: { type: array, items: { $ref: '#/components/schemas/DungeonDoor' } }
        links: { type: array, items: { $ref: '#/components/schemas/DungeonLink' } }
        entities: { type: array, items: { $ref: '#/components/schemas/DungeonEntity' } }
        navmesh: { type: array, items: { $ref: '#/components/schemas/DungeonPolygon' } }
    DungeonPoint:
      type: object
      required: [x, y, z]
      properties:
        x: { type: integer }
        y: { type: integer }
        z: { type: integer }
    DungeonBox:
      type: object
      required: [x, y, width, height]
      properties:
        x: { type: integer }
        y: { type: integer }
        width: { type: integer }
        height: { type: integer }
    DungeonRoom:
      type: object
      description: Its box includes its walls.
      required: [id, x, y, z, width, height, depth]
      properties:
        id: { type: integer, description: Its index in `rooms`. }
        name: { type: string, description: With `include=descriptions`. No two rooms share one. }
        x: { type: integer }
        y: { type: integer }
        z: { type: integer }
        width: { type: integer }
        height: { type: integer }
        depth: { type: integer, description: The fewest links between it and the start. }
        floors: { type: integer, description: 'How many floors it spans, if more than one.' }
        cap: { type: boolean, description: 'A closing piece, not counted in `rooms`.' }
        hidden: { type: boolean, description: Reached only through a secret door. }
        template: { type: string, description: Its name in the kit. }
        rotation: { type: integer, enum: [0, 90, 180, 270], description: Degrees clockwise. }
        tags: { type: array, items: { type: string } }
        joints: { type: array, items: { $ref: '#/components/schemas/DungeonJoint' } }
        description: { type: string, description: 'What the kit says of it; or with `include=descriptions`, else what the prose does.' }
        data: { description: 'The game''s own: any JSON, from the kit and the room''s node.' }
        node: { type: string, description: The id of the flow's node that it is. }
        keys: { type: array, items: { type: string }, description: The keys that a flow or layout put here. }
        exit: { type: boolean, description: A flow or layout put the exit here. }
        boss: { type: boolean, description: A flow or layout made it the boss's room. }
        path: { $ref: '#/components/schemas/DungeonCorridorPath' }
        recesses: { $ref: '#/components/schemas/DungeonRecesses' }
    DungeonRecesses:
      type: array
      description: |
        Of a room that a flow gave more doors than its walls could take: each `[x, y]` on the edge of
        its plan, before it is rotated, from which a recess leads straight in to its floor.
      minItems: 1
      maxItems: 32
      items: { type: array, minItems: 2, maxItems: 2, items: { type: integer, minimum: 0 } }
    DungeonCorridorPath:
      type: array
      description: |
        Of a corridor that is not in the kit: the `[x, y]` of its ends and bends, counted from its
        corner before it is rotated. The least x and the least y are 1.
      minItems: 1
      maxItems: 1024
      items: { type: array, minItems: 2, maxItems: 2, items: { type: integer, minimum: 1 } }
    DungeonLayoutRoom:
      type: object
      description: A room of an earlier reply. Members not listed here are ignored.
      required: [x, y]
      unevaluatedProperties: true
      properties:
        id: { type: integer, description: What joints call it. By default its index. }
        template: { type: string, description: Required unless it has a `path`. }
        path: { $ref: '#/components/schemas/DungeonCorridorPath' }
        recesses: { $ref: '#/components/schemas/DungeonRecesses' }
        node: { type: string }
        data: { description: Laid over the template's. }
        keys: { type: array, items: { type: string }, description: The keys that lie here. }
        exit: { type: boolean, description: The exit is here. }
        boss: { type: boolean, description: The boss is here. }
        x: { type: integer }
        y: { type: integer }
        z: { type: integer, default: 0 }
        rotation: { type: integer, enum: [0, 90, 180, 270], default: 0 }
        depth: { type: integer, description: 'The room with 0 is the start, or else the first.' }
        joints: { type: array, items: { $ref: '#/components/schemas/DungeonJoint' } }
    DungeonJoint:
      type: object
      description: How a prefab room meets another. Points count from the room's own corner.
      required: [room]
      properties:
        room: { type: integer }
        connection: { type: integer, description: 'Which of the plan''s, in reading order from 0.' }
        passage: { $ref: '#/components/schemas/DungeonPoint' }
        stairs: { $ref: '#/components/schemas/DungeonPoint' }
        secret: { type: boolean }
        lock: { type: string, description: The key that a flow or layout makes its door need. }
    DungeonDoor:
      type: object
      description: One `+` tile. A wide doorway has a door for each.
      required: [x, y, z, rooms, secret]
      properties:
        x: { type: integer }
        y: { type: integer }
        z: { type: integer }
        rooms:
          type: array
          description: Its own room, then each room that it leads to.
          minItems: 2
          items: { type: integer }
        secret: { type: boolean }
        lock: { type: string, description: The name of its key. Absent on an open door. }
    DungeonLink:
      type: object
      description: A way between two rooms that passes through no third.
      required: [rooms, kind]
      properties:
        rooms: { type: array, minItems: 2, maxItems: 2, items: { type: integer } }
        kind: { type: string, enum: [door, open, stairs] }
        secret: { type: boolean }
        lock: { type: string }
    DungeonEntity:
      type: object
      required: [kind, x, y, z, room]
      properties:
        kind: { type: string, enum: [monster, npc, chest, furniture, trap, light, key, exit, marker] }
        x: { type: integer }
        y: { type: integer }
        z: { type: integer }
        room: { type: integer }
        name: { type: string, description: 'Of a monster, an NPC, a marker or furniture.' }
        boss: { type: boolean, description: On the dungeon's one boss. }
        monster_data: { description: 'The loot pack''s `data` for this monster.' }
        class: { type: string, description: The loot class that the kit gives a chest. }
        data: { description: 'The game''s own: any JSON, from the kit''s spawn point.' }
        level: { type: integer, description: 'A monster''s, or that of the loot inside.' }
        items: { type: array, items: { $ref: '#/components/schemas/LootItem' } }
        lock: { type: string, description: The lock that a key opens. }
        type: { type: string, description: 'A trap''s, such as `spikes`.' }
        size: { type: array, minItems: 2, maxItems: 2, items: { type: integer }, description: A trap's width and height. }
        area: { $ref: '#/components/schemas/DungeonBox' }
        activation: { $ref: '#/components/schemas/DungeonBox' }
        radius: { type: integer, description: 'A light''s, in tiles.' }
        color: { type: string, pattern: '^#[0-9a-f]{6}$' }
    DungeonPolygon:
      type: object
      description: Convex, with its corners on grid lines.
      required: [z, polygon, neighbours]
      properties:
        z: { type: integer }
        polygon:
          type: array
          items: { type: array, minItems: 2, maxItems: 2, items: { type: integer } }
        neighbours:
          type: array
          description: The polygons that share an edge or a flight of stairs with it, by index.
          items: { type: integer }
    DungeonTiledMap:
      type: object
      description: '`format=tiled`: a Tiled JSON map, whose sheet is `/dungeon-sheet.png`.'
      required: [type, layers, tilesets]
      unevaluatedProperties: true
      properties:
        type: { type: string, const: map }
        layers: { type: array, items: { type: object } }
        tilesets: { type: array, items: { type: object } }
    DungeonUniversalVtt:
      type: object
      description: '`format=uvtt` or `foundry`: Universal VTT 0.3.'
      required: [format, line_of_sight, portals, lights, image]
      unevaluatedProperties: true
      properties:
        format: { type: number, const: 0.3 }
        line_of_sight: { type: array, items: { type: array, items: { type: object } } }
        portals: { type: array, items: { type: object } }
        lights: { type: array, items: { type: object } }
        image: { type: string, contentEncoding: base64 }
    RoomsPackSummary:
      type: object
      required: [name, hash, rooms, door_width]
      properties:
        name: { type: string }
        hash: { $ref: '#/components/schemas/PackHash' }
        rooms: { type: integer, description: How many templates it has. }
        door_width: { type: integer }
        flows:
          type: array
          description: What `flow_name` takes.
          items:
            type: object
            required: [name, nodes]
            properties:
              name: { type: string }
              nodes: { type: integer }
              description: { type: string }
        description: { type: string }
