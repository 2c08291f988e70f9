components:
  schemas:
    DungeonFlow:
      type: object
      description: A graph of rooms, which is built exactly. Keys that start with `_` or `$` are comments.
      required: [nodes]
      patternProperties: { '^[_$]': {} }
      properties:
        name: { type: string }
        description: { type: string }
        nodes: { type: array, minItems: 1, maxItems: 500, items: { $ref: '#/components/schemas/DungeonFlowNode' } }
        edges: { type: array, maxItems: 1500, items: { $ref: '#/components/schemas/DungeonFlowEdge' } }
    DungeonFlowNode:
      type: object
      description: One room.
      required: [id]
      patternProperties: { '^[_$]': {} }
      properties:
        id: { type: [string, number], description: 'What edges call it, and the room''s `node`.' }
        start: { type: boolean, description: 'The player starts here. By default, in the first node.' }
        exit: { type: boolean, description: 'The exit is here. By default, in a node far from the start.' }
        boss: { type: boolean, description: The boss is here. }
        tag: { type: string, description: The room is one of the kit's with this tag. }
        template: { type: string, description: The room is the kit's of this name. }
        floor: { type: integer, minimum: 0, maximum: 15, default: 0 }
        keys: { type: array, maxItems: 32, items: { type: string }, description: The keys that lie here. }
        data: { description: 'The game''s own: any JSON, laid over the template''s.' }
    DungeonFlowEdge:
      type: object
      description: A way between two nodes, in both directions.
      required: [from, to]
      patternProperties: { '^[_$]': {} }
      properties:
        from: { type: [string, number] }
        to: { type: [string, number] }
        locks: { type: array, maxItems: 32, items: { type: string }, description: It has a door for each. }
        secret: { type: boolean, description: It is entered by a secret door. }
        between:
          description: 'How many ordinary rooms lie on it: a number, or `[least, most]`.'
          anyOf:
            - { type: integer, minimum: 0, maximum: 100 }
            - { type: array, minItems: 2, maxItems: 2, items: { type: integer, minimum: 0, maximum: 100 } }
