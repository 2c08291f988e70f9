// The parts of the API's replies that the playground reads. Only the type checker loads this file.

/**
 * @typedef {object} LootPack
 * @property {string} name
 * @property {{name: string, color?: string}[]} qualities
 * @property {{name: string, level: number, boss?: boolean}[]} monsters
 * @property {string[]} difficulties
 * @property {string[]} areas
 *
 * @typedef {{name: string, locations: number, things: number, actions: number, start: string}} StagPack
 * @typedef {{loot: LootPack[], rooms: {name: string}[], tiles: {name: string}[], stag: StagPack[]}} Packs
 *
 * @typedef {{name: string, quality?: string, quantity?: number}} Item
 * @typedef {{index: number, monster?: string, items: Item[]}} Kill
 * @typedef {{base: string, code?: string, quality?: string, name?: string}} Drop
 * @typedef {Drop & {chance: number, expected: number, fraction?: string}} Odds
 * @typedef {{kills: number, items: (Drop & {count: number})[]}} Simulation
 */

/**
 * @typedef {{id: number, z: number, floors?: number, template?: string, cap?: boolean, hidden?: boolean}} Room
 * @typedef {{kind: string, z: number, room: number, name?: string, type?: string, lock?: string, items?: Item[]}} Entity
 * @typedef {{width: number, height: number, floors: object[], rooms: Room[], entities: Entity[]}} Dungeon
 */

/**
 * @typedef {{kind: string, name: string, x: number, y: number}} Place
 *
 * @typedef {object} Terrain
 * @property {number} width
 * @property {number} height
 * @property {string[]} grid
 * @property {number[][]} [tiles]
 * @property {{column: number, row: number, tile: number}[]} [overlays]
 * @property {Place[]} [places]
 *
 * @typedef {object} TileSet
 * @property {number} tile_width
 * @property {number} tile_height
 * @property {number} margin
 * @property {number} spacing
 * @property {number} columns
 * @property {Record<string, {name: string, color: string, tiles: number[]}>} letters
 */

/**
 * @typedef {{name: string, description: string}} Thing
 * @typedef {Thing & {artefacts: Thing[], furniture: Thing[], characters: Thing[], players: string[], paths: string[]}} Scene
 * @typedef {{turn: number, player: string, command: string, text: string}} Move
 * @typedef {{goal: string, solvable: boolean | null, commands?: string[], shortest?: boolean}} Solution
 *
 * @typedef {object} Reply
 * @property {string} player
 * @property {boolean} ok
 * @property {boolean} [died]
 * @property {string} text
 * @property {number} turn
 * @property {number} health
 * @property {Thing[]} inventory
 * @property {Scene} location
 * @property {string[]} commands
 */

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown} [default]
 * @property {unknown} [const]
 * @property {(string | number)[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string[]} [required]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | boolean} [additionalProperties]
 * @property {Schema} [items]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [anyOf]
 *
 * @typedef {{$ref?: string, name: string, in: string, description?: string, required?: boolean, example?: string, schema: Schema}} Parameter
 * @typedef {{schema?: Schema, example?: unknown, examples?: Record<string, {value: unknown}>}} Media
 * @typedef {{$ref?: string, description?: string, content?: Record<string, Media>}} Message
 *
 * @typedef {object} Operation
 * @property {string} summary
 * @property {string} [description]
 * @property {string[]} tags
 * @property {Parameter[]} parameters
 * @property {Message} [requestBody]
 * @property {Record<string, Message>} responses
 *
 * @typedef {object} Description
 * @property {{version: string, description: string}} info
 * @property {{name: string}[]} tags
 * @property {Record<string, Record<string, Operation>>} paths
 * @property {Record<string, Record<string, object>>} components
 */

export {};
