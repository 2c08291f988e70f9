paths:
  /:
    get:
      operationId: getPlayground
      tags: [Server]
      description: A page for trying every engine in a browser. It uses only this API. Never rate-limited.
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema: { type: string }
        '304':
          description: The page still has the `ETag` that was sent as `If-None-Match`.
  /web/{file}:
    get:
      operationId: getPlaygroundFile
      tags: [Server]
      description: These files belong to the page at `/`, and may change in any release. Never rate-limited.
      parameters:
        - name: file
          in: path
          required: true
          description: The file's path, whose slashes may be written as they are or as `%2F`.
          schema: { type: string }
          example: icon.svg
      responses:
        '200':
          description: The file.
          content:
            text/javascript:
              schema: { type: string }
            text/css:
              schema: { type: string }
            image/svg+xml:
              schema: { type: string }
        '304':
          description: The file still has the `ETag` that was sent as `If-None-Match`.
