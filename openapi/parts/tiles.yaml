paths:
  /tiles/{name}.png:
    get:
      operationId: getTileSheet
      tags: [Terrain]
      description: The PNG that the `css` and `tiled` formats of `/map`, and `include=tiles`, refer to.
      parameters:
        - $ref: '#/components/parameters/TileSetName'
      responses:
        '200':
          description: The sheet, byte for byte as it is in the pack.
          content:
            image/png:
              schema: { type: string, contentMediaType: image/png }
        '304':
          description: The sheet still has the `ETag` that was sent as `If-None-Match`.
  /tiles/{name}.json:
    get:
      operationId: getTileSet
      tags: [Terrain]
      description: |
        All that a client needs to draw `/map?include=tiles` itself. Tile `n` has its top left corner at
        x = `margin` + (`n` mod `columns`) × (`tile_width` + `spacing`) and
        y = `margin` + floor(`n` / `columns`) × (`tile_height` + `spacing`).
      parameters:
        - $ref: '#/components/parameters/TileSetName'
      responses:
        '200':
          description: The tile set. The example shows two of its letters.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TileSet' }
              example:
                name: default
                image: default.png
                image_width: 480
                image_height: 330
                tile_width: 30
                tile_height: 30
                alphabet: gdijpsrwhfm
                margin: 0
                spacing: 0
                columns: 16
                tile_count: 176
                ground: g
                letters:
                  r:
                    name: road
                    color: '#ada966'
                    scheme: sides
                    tiles: [112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127]
                    variants: []
                    joins: ''
                    bridge: { over: w, east_west: 2, north_south: 3 }
                  f: { name: forest, color: '#457e40', scheme: fixed, tiles: [164], variants: [], joins: '' }
                marks: { town: 0, dungeon: 1 }
        '304':
          description: The tile set still has the `ETag` that was sent as `If-None-Match`.
components:
  parameters:
    TileSetName:
      name: name
      in: path
      required: true
      description: A tile set that `/packs` lists.
      schema: { type: string }
      example: default
  schemas:
    TileIndex:
      type: integer
      minimum: 0
      description: A tile of the sheet, counted from 0, row by row.
    TileSet:
      type: object
      required: [name, image, image_width, image_height, tile_width, tile_height, alphabet, margin, spacing,
        columns, tile_count, letters, marks]
      properties:
        name: { type: string }
        image: { type: string, description: The sheet's relative URL. }
        image_width: { type: integer }
        image_height: { type: integer }
        tile_width: { type: integer }
        tile_height: { type: integer }
        alphabet: { type: string, description: The letters that it draws. }
        margin: { type: integer, description: Pixels round the sheet. }
        spacing: { type: integer, description: Pixels between tiles. }
        columns: { type: integer }
        tile_count: { type: integer }
        ground: { type: string, description: The letter that the others fade into. }
        letters:
          type: object
          additionalProperties: { $ref: '#/components/schemas/TileRule' }
        marks:
          type: object
          description: The tiles drawn over places.
          properties:
            town: { $ref: '#/components/schemas/TileIndex' }
            dungeon: { $ref: '#/components/schemas/TileIndex' }
    TileRule:
      type: object
      required: [name, color, scheme, tiles, variants, joins]
      properties:
        name: { type: string }
        color: { type: string, pattern: '^#[0-9a-f]{6}$', description: The mean colour of its first tile. }
        scheme: { type: string, enum: [fixed, sides, blob] }
        tiles:
          type: array
          description: One for each of the scheme's 1, 16 or 47 shapes.
          items: { $ref: '#/components/schemas/TileIndex' }
        variants:
          type: array
          description: These take turns with the first of `tiles`.
          items: { $ref: '#/components/schemas/TileIndex' }
        joins: { type: string, description: Letters against which it shows no edge. }
        bridge:
          type: object
          required: [over, east_west, north_south]
          properties:
            over: { type: string }
            east_west: { $ref: '#/components/schemas/TileIndex' }
            north_south: { $ref: '#/components/schemas/TileIndex' }
    TilesPackSummary:
      type: object
      required: [name, hash, tile_width, tile_height, alphabet]
      properties:
        name: { type: string }
        hash: { $ref: '#/components/schemas/PackHash' }
        tile_width: { type: integer }
        tile_height: { type: integer }
        alphabet: { type: string, description: The letters that it draws. }
