paths:
  /dungeon-sheet.png:
    get:
      operationId: getDungeonSheet
      tags: [Dungeons]
      description: |
        The picture that every map from `/dungeon?format=tiled` refers to. Save it beside the map, under
        this name.
      responses:
        '200':
          description: Walls, floors, doors and icons, as tiles in 16 columns.
          content:
            image/png:
              schema: { type: string, contentMediaType: image/png }
        '304':
          description: The sheet still has the `ETag` that was sent as `If-None-Match`.
