// The parts of the API's replies that the playground reads. Only the type checker loads this file.

/**
 * @typedef {object} LootPack
 * @property {string} name
 * @property {string} [hash]
 * @property {boolean} pity
 * @property {{name: string, default: boolean | string | number, words?: string[], min?: number, max?: number}[]} [context]
 * @property {{name: string, group?: string}[]} [banners]
 * @property {{name: string, color?: string}[]} qualities
 * @property {{name: string, level: number, boss?: boolean}[]} monsters
 * @property {string[]} difficulties
 * @property {string[]} areas
 *
 * @typedef {{name: string, flows?: {name: string, description?: string}[]}} Kit
 * @typedef {{severity: string, file: string, line: number, message: string}} FileProblem
 * @typedef {{name: string, locations: number, things: number, actions: number, start: string}} StagPack
 * @typedef {{loot: LootPack[], rooms: Kit[], tiles: {name: string}[], stag: StagPack[]}} Packs
 *
 * @typedef {{stat?: string, value?: number | string, stats?: Stat[]}} Stat
 *
 * @typedef {object} Item
 * @property {string} name
 * @property {string} [base]
 * @property {string} [quality]
 * @property {number} [quantity]
 * @property {number} [defense]
 * @property {{min: number, max: number}} [damage]
 * @property {Stat[]} [stats]
 * @property {Stat[]} [affixes]
 *
 * @typedef {{index: number, monster?: string, class?: string, banner?: string, tier?: string, featured?: boolean, pity?: boolean, items: Item[]}} Kill
 * @typedef {{kills: Kill[], misses?: number, counters?: Record<string, number>, exclude?: string[]}} Kills
 * @typedef {{base: string, code?: string, quality?: string, name?: string}} Drop
 * @typedef {Drop & {chance: number, expected: number, fraction?: string}} Odds
 * @typedef {Drop & {count: number, expected: number}} Count
 * @typedef {{mean: number | null, median: number | null, p90: number | null, p99: number | null, sure: number | null, within: number[]}} Forecast
 * @typedef {{monster: string, level: number, chance: number, difficulty?: string, area?: string}} Source
 * @typedef {{banner: string, chance: number, long_run: {chance: number}}} BannerSource
 *
 * @typedef {{grant: number, count: number, left: number, selectors: Record<string, unknown>}} Grant
 * @typedef {{number: number, commitment: string, client_seed: string, seed: string, request: Record<string, any>, kill: Kill}} Roll
 *
 * @typedef {object} Ledger
 * @property {string} pack
 * @property {number} rolls
 * @property {number} misses
 * @property {Record<string, Record<string, number>>} counters
 * @property {string[]} owned
 * @property {Grant[]} grants
 * @property {string} commitment
 * @property {string} next_commitment
 * @property {{secret: string, commitment: string}[]} secrets
 */

/**
 * @typedef {{id: number, z: number, floors?: number, template?: string, name?: string, description?: string, cap?: boolean, hidden?: boolean}} Room
 * @typedef {{kind: string, z: number, room: number, name?: string, type?: string, lock?: string, boss?: boolean, level?: number, items?: Item[]}} Entity
 * @typedef {{width: number, height: number, floors: object[], rooms: Room[], entities: Entity[]}} Dungeon
 */

/**
 * @typedef {{kind: string, name: string, x: number, y: number, dungeon?: Record<string, string | number>}} Place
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
 *
 * @typedef {object} Move An event, or an entry of a transcript.
 * @property {number} turn
 * @property {string} player
 * @property {string} [command]
 * @property {string} text
 * @property {boolean} [died]
 * @property {boolean} [won]
 *
 * @typedef {{location?: string, seen?: string}} Sight
 * @typedef {Move & Sight & {elsewhere?: Sight}} GameEvent
 * @typedef {{goal: string, solvable: boolean | null, commands?: string[], shortest?: boolean, blocked_by?: {player: string, thing: string}[]}} Solution
 *
 * @typedef {object} Reply
 * @property {string} player
 * @property {boolean} ok
 * @property {boolean} [died]
 * @property {boolean} [won]
 * @property {string} text
 * @property {number} turn
 * @property {number} health
 * @property {Thing[]} inventory
 * @property {Scene} location
 * @property {string[]} commands
 * @property {boolean} [isRepeat] Whether the command had been played already, under the same key.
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
