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
                seed: "7"
                version: 1
                style: "rogue"
                width: 62
                height: 9
                origin: {"x": 0, "y": 0}
                start: {"x": 11, "y": 5, "z": 0}
                floors:
                  - tiles:
                      - '                                        ############          '
                      - '                                        #..........#          '
                      - '                                        #..........#          '
                      - '         #################              #..........#          '
                      - '         #...............################..........#          '
                      - '         #...............+..............+..........#          '
                      - '         #...............################..........#          '
                      - '         #################              #..........#          '
                      - '                                        ############          '
                rooms:
                  - {"id": 0, "x": 9, "y": 3, "z": 0, "width": 17, "height": 5, "depth": 0}
                  - {"id": 1, "x": 40, "y": 0, "z": 0, "width": 12, "height": 9, "depth": 1}
                doors:
                  - {"x": 25, "y": 5, "z": 0, "rooms": [0, 1], "secret": false}
                  - {"x": 40, "y": 5, "z": 0, "rooms": [1, 0], "secret": false, "lock": "iron"}
                links:
                  - {"rooms": [0, 1], "kind": "door", "lock": "iron"}
                entities:
                  - {"kind": "exit", "x": 44, "y": 6, "z": 0, "room": 1}
                  - {"kind": "key", "x": 10, "y": 4, "z": 0, "room": 0, "lock": "iron"}
                  - {"kind": "monster", "x": 43, "y": 1, "z": 0, "room": 1, "name": "Glacier Troll King", "level": 24, "items": [{"name": "Riveted Glacier Bulwark", "base": "Glacier Bulwark", "kind": "armor", "type": "shield", "quality": "magic", "defense": 25, "affixes": [{"kind": "prefix", "name": "Riveted", "stat": "Enhanced Defense %", "value": 40}]}, {"name": "Gold", "base": "Gold", "kind": "misc", "type": "coins", "quantity": 990, "affixes": []}, {"name": "Frost Crystal", "base": "Frost Crystal", "kind": "misc", "type": "material", "quantity": 1, "affixes": []}, {"name": "Wicked Rimesteel Sword of the Bison", "base": "Rimesteel Sword", "kind": "weapon", "type": "sword", "damage": {"min": 11, "max": 26, "hands": 1}, "quality": "rare", "affixes": [{"kind": "prefix", "name": "Wicked", "stat": "Enhanced Damage %", "value": 49}, {"kind": "suffix", "name": "of the Bison", "stat": "Strength", "value": 6}, {"kind": "suffix", "name": "of the Tempest", "stat": "Attack Speed %", "value": 18}]}, {"name": "Healing Tonic", "base": "Healing Tonic", "kind": "misc", "type": "potion", "stats": [{"stat": "Life Restored", "value": 130}], "affixes": []}]}
                  - {"kind": "chest", "x": 44, "y": 7, "z": 0, "room": 1, "level": 27, "items": [{"name": "Gold", "base": "Gold", "kind": "misc", "type": "coins", "quantity": 178, "affixes": []}, {"name": "Undying Dragonscale Plate of the Falcon", "base": "Dragonscale Plate", "kind": "armor", "type": "body", "quality": "rare", "defense": 66, "affixes": [{"kind": "prefix", "name": "Undying", "stat": "Life", "value": 36}, {"kind": "prefix", "name": "Riveted", "stat": "Enhanced Defense %", "value": 34}, {"kind": "suffix", "name": "of the Falcon", "stat": "Dexterity", "value": 9}]}, {"name": "Fire Apple", "base": "Fire Apple", "kind": "misc", "type": "food", "quantity": 2, "stats": [{"stat": "Life Restored", "value": 60}], "affixes": []}, {"name": "Gold", "base": "Gold", "kind": "misc", "type": "coins", "quantity": 154, "affixes": []}, {"name": "Thunderous Brass Arbalest", "base": "Brass Arbalest", "kind": "weapon", "type": "crossbow", "damage": {"min": 29, "max": 58, "hands": 2}, "quality": "magic", "affixes": [{"kind": "prefix", "name": "Thunderous", "stat": "Lightning Damage", "value": 16}]}, {"name": "Ruby", "base": "Ruby", "kind": "misc", "type": "gem", "stats": [{"stat": "Gold Value", "value": 1500}], "affixes": []}]}
                  - {"kind": "light", "x": 15, "y": 6, "z": 0, "room": 0, "radius": 7, "color": "#ffc880"}
            text/plain:
              schema: { type: string }
              example: |
                #########
                #.@..E..#
                #########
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
    DungeonLayoutRoom:
      type: object
      description: A room of an earlier reply. Members not listed here are ignored.
      required: [template, x, y]
      additionalProperties: true
      properties:
        id: { type: integer, description: What joints call it. By default its index. }
        template: { type: string }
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
        kind: { type: string, enum: [monster, npc, chest, furniture, trap, light, key, exit] }
        x: { type: integer }
        y: { type: integer }
        z: { type: integer }
        room: { type: integer }
        name: { type: string, description: 'Of a monster, an NPC or furniture.' }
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
      additionalProperties: true
      properties:
        type: { type: string, const: map }
        layers: { type: array, items: { type: object } }
        tilesets: { type: array, items: { type: object } }
    DungeonUniversalVtt:
      type: object
      description: '`format=uvtt`: Universal VTT 0.3.'
      required: [format, line_of_sight, portals, lights, image]
      additionalProperties: true
      properties:
        format: { type: number, const: 0.3 }
        line_of_sight: { type: array, items: { type: array, items: { type: object } } }
        portals: { type: array, items: { type: object } }
        lights: { type: array, items: { type: object } }
        image: { type: string, contentEncoding: base64 }
    RoomsPackSummary:
      type: object
      required: [name, rooms, door_width]
      properties:
        name: { type: string }
        rooms: { type: integer, description: How many templates it has. }
        door_width: { type: integer }
