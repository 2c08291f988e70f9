tags:
  - name: Terrain
    description: Endless worlds, grids and the tile sets that draw them.
paths:
  /map:
    get:
      operationId: getMap
      tags: [Terrain]
      description: |
        Generates a window on an endless world. Every cell depends only on the seed, the options and
        its position, so windows join without seams, masks and all.

        A `POST` with a grid file as its body, or with `grid`, tiles that grid instead. A fault in
        the grid is a 400 with its `line` and `column`.
      x-schemas:
        grid:
          oneOf:
            - $ref: '#/components/schemas/MapGrid'
            - type: string
        masks:
          oneOf:
            - $ref: '#/components/schemas/MapMasks'
            - type: string
      x-example:
        grid: [gwg, pgp, fgj]
      x-plain-body:
        description: >-
          A grid file: the number of rows and the number of columns, which may both be left out,
          then a line of letters for each row.
        example: "3\n3\ngwg\npgp\nfgj\n"
      responses:
        '200':
          description: The map, in the form that `format` names.
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: '#/components/schemas/Map'
                  - $ref: '#/components/schemas/MapForTiled'
              examples:
                world:
                  summary: /map?seed=42&x=33&y=28&width=5&height=3
                  value:
                    seed: "42"
                    version: 1
                    preset: "continents"
                    x: 33
                    y: 28
                    width: 5
                    height: 3
                    grid: ["pprpp", "pprpp", "pprpp"]
                    masks: [[4, 30, 220, 193, 0], [0, 28, 221, 193, 16], [16, 60, 157, 209, 56]]
                    places: [{"kind": "town", "name": "Ryemarket", "x": 35, "y": 29}]
                grid:
                  summary: A posted grid
                  value:
                    width: 3
                    height: 3
                    grid: [gwg, pgp, fgj]
                    masks: [[40, 248, 160], [62, 218, 227], [14, 141, 131]]
            text/plain:
              schema:
                type: string
                description: A grid file (`text`) or a mask file (`masks`).
              example: "3\n3\ngwg\npgp\nfgj\n"
            application/octet-stream:
              schema:
                type: string
                description: The rows and columns on a line each, then a byte a cell and a line feed a row.
                contentMediaType: application/octet-stream
            text/html:
              schema:
                type: string
            text/css:
              schema:
                type: string
            image/png:
              schema:
                type: string
                contentMediaType: image/png
            image/svg+xml:
              schema:
                type: string
                description: With `format=atlas`.
components:
  schemas:
    Map:
      type: object
      description: A posted grid has no `seed`, `preset`, `x`, `y` or `places`, and `version` only if the request named one.
      required: [width, height, grid, masks]
      properties:
        seed:
          type: string
        version:
          type: integer
        preset:
          type: string
        x:
          type: integer
          description: The west column, in the world.
        y:
          type: integer
          description: The north row, in the world.
        width:
          type: integer
          minimum: 1
        height:
          type: integer
          minimum: 1
        grid:
          $ref: '#/components/schemas/MapGrid'
        masks:
          $ref: '#/components/schemas/MapMasks'
        places:
          type: array
          description: Those in the window, north to south and then west to east.
          items:
            $ref: '#/components/schemas/MapPlace'
        layers:
          type: object
          description: Those that `include` names.
          properties:
            height:
              description: 0 at sea level, and below 0 under the sea.
              $ref: '#/components/schemas/MapLayer'
            moisture:
              description: Dry below -330, and wet above 240.
              $ref: '#/components/schemas/MapLayer'
            temperature:
              description: Freezing below -1150, cold below -600, and hot above 650.
              $ref: '#/components/schemas/MapLayer'
        tiles:
          type: array
          description: With `include=tiles`, each cell's index in the sheet, as `tiles[row][column]`.
          items:
            type: array
            items:
              type: integer
              minimum: 0
        overlays:
          type: array
          description: With `include=tiles`, the bridges and marks to draw over the tiles, in order.
          items:
            type: object
            required: [column, row, tile]
            properties:
              column:
                type: integer
              row:
                type: integer
              tile:
                type: integer
    MapGrid:
      type: array
      description: >-
        Rows from north to south, a letter a cell. A world has g grass, d desert, i ice, j jungle,
        p plains, s swamp, r road, w water, h hot rocks, f forest and m mountains.
      minItems: 1
      items:
        type: string
    MapMasks:
      type: array
      description: >-
        `masks[row][column]` has a bit set for each neighbour whose letter differs: 1 north-west,
        2 north, 4 north-east, 8 east, 16 south-east, 32 south, 64 south-west, 128 west.
      minItems: 1
      items:
        type: array
        items:
          type: integer
          minimum: 0
          maximum: 255
    MapLayer:
      type: array
      description: A number for each cell, as `layer[row][column]`.
      items:
        type: array
        items:
          type: integer
    MapPlace:
      type: object
      required: [kind, name, x, y]
      properties:
        kind:
          type: string
          enum: [town, dungeon]
        name:
          type: string
        x:
          type: integer
          description: In the world. Take away the window's `x` to find its column.
        y:
          type: integer
          description: In the world. Take away the window's `y` to find its row.
        dungeon:
          type: object
          description: >-
            For an entrance in a reply of `/map`, the parameters for which `/dungeon` gives what
            lies below it.
          required: [seed, version, title, style, floors, min_level, max_level, boss]
          properties:
            seed:
              type: string
            version:
              type: integer
            title:
              type: string
            style:
              type: string
              enum: [rogue, prefab, cave]
            rooms:
              type: integer
            floors:
              type: integer
            locks:
              type: integer
            min_level:
              type: integer
            max_level:
              type: integer
            boss:
              type: string
    MapForTiled:
      type: object
      description: With `format=tiled`, a map in the JSON format of the Tiled editor.
      required: [type, layers, tilesets]
      unevaluatedProperties: true
      properties:
        type:
          const: map
        layers:
          type: array
          items:
            type: object
        tilesets:
          type: array
          items:
            type: object
