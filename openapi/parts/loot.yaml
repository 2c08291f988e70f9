tags:
  - name: Loot
    description: What monsters drop, and the exact odds of it.
paths:
  /loot:
    get:
      operationId: getLoot
      tags: [Loot]
      description: |
        Rolls kills number `first` onwards. Without pity, a banner or `once` items, each depends
        only on the seed and its number, so one drop can be audited alone.

        Send `misses` to turn on the pack's pity rules, and keep the `misses` that comes back.
        In the same way, keep and send back a banner's `counters`, and `exclude`.
      x-example: { seed: '42', monster: Ogre, count: 2 }
      responses:
        '200':
          description: The kills, in the form that `format` names.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Loot' }
              example:
                seed: "42"
                version: 1
                pack: default
                kills:
                  - index: 0
                    monster: Ogre
                    items:
                      - name: Curved Tusk
                        base: Curved Tusk
                        kind: misc
                        type: material
                        quantity: 1
                        affixes: []
                      - name: Paring Knife
                        base: Paring Knife
                        kind: weapon
                        type: dagger
                        damage:
                          min: 2
                          max: 6
                          hands: 1
                        quality: common
                        affixes: []
            text/plain:
              schema: { type: string }
              example: |
                Fighting Tide Crab...
                You have slain Tide Crab!
                Tide Crab dropped:
                =====
                Briny Deck Boots of the Lighthouse
                Defense: 2
                10 Poison Resist %
                1 Light Radius
                =====
            image/svg+xml:
              schema: { type: string }
            image/png:
              schema: { type: string, contentMediaType: image/png }
  /loot/odds:
    get:
      operationId: getLootOdds
      tags: [Loot]
      description: |
        The chance of each drop in one kill, computed from the tables that `/loot` rolls and never
        sampled. What cannot drop is left out, unless `item` or `name` asks for it.
      x-example: { monster: Ogre, item: Gold }
      responses:
        '200':
          description: The odds, best chance first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LootOdds' }
              example:
                pack: default
                monster: Ogre
                class: ogre drops
                level: 5
                max_items: 6
                items:
                  - base: Gold
                    chance: 0.2775
                    expected: 0.3
                    fraction: 111/400
            text/plain:
              schema: { type: string }
            text/csv:
              schema: { type: string }
            text/html:
              schema: { type: string }
  /loot/simulate:
    get:
      operationId: simulateLoot
      tags: [Loot]
      description: |
        Rolls the very kills that `/loot` gives for this seed, and counts their drops. With
        `misses`, the counter carries from kill to kill, and `expected` is the long-run figure.
      x-example: { seed: '42', monster: Ogre, kills: 100000 }
      responses:
        '200':
          description: The counts, beside what the odds expect.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LootSimulation' }
              example:
                seed: "42"
                version: 1
                pack: default
                monster: Ogre
                class: ogre drops
                level: 5
                max_items: 6
                kills: 100000
                items:
                  - base: Gold
                    count: 29854
                    expected: 30000
            text/plain:
              schema: { type: string }
  /loot/sources:
    get:
      operationId: getLootSources
      tags: [Loot]
      description: |
        Every monster and banner that can give the `item` or `name`. For the full game's tables there
        is a source for each difficulty, and for each area in which the monster spawns.
      x-example: { item: Ruby, limit: 2 }
      responses:
        '200':
          description: The sources, best chance first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LootSources' }
              example:
                pack: default
                item: Ruby
                sources:
                  - monster: Ember Dragon Queen
                    class: ember dragon queen drops
                    level: 30
                    chance: 0.208546875
                    expected: 0.225
                    fraction: 13347/64000
                  - monster: Lava Salamander
                    class: lava salamander drops
                    level: 26
                    chance: 0.0174234375
                    expected: 0.0175
                    fraction: 11151/640000
            text/plain:
              schema: { type: string }
  /loot/forecast:
    get:
      operationId: getLootForecast
      tags: [Loot]
      description: |
        How many kills it takes to get `copies` of the `item` or `name`. It is computed and never
        sampled, and follows pity, a banner's counters and `once` items from kill to kill.
      x-example: { monster: Ogre, item: Gold, kills: 2 }
      responses:
        '200':
          description: The wait.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/LootForecast' }
              example:
                pack: default
                monster: Ogre
                class: ogre drops
                level: 5
                max_items: 6
                item: Gold
                copies: 1
                mean: 3.603603603603603
                median: 3
                p90: 8
                p99: 15
                sure: null
                within: [0.2775, 0.47799375]
            text/plain:
              schema: { type: string }
components:
  schemas:
    Loot:
      type: object
      required: [seed, version, pack, kills]
      properties:
        seed: { type: string }
        version: { type: integer }
        pack: { type: string }
        kills: { type: array, items: { $ref: '#/components/schemas/LootKill' } }
        misses:
          type: integer
          minimum: 0
          description: The pity counter to send next time, if one was sent.
        counters: { $ref: '#/components/schemas/LootCounters' }
        exclude: { $ref: '#/components/schemas/LootExclude' }
    LootContext:
      type: object
      description: The context in force, with the pack's defaults. Left out if the pack has none.
      additionalProperties: { type: [boolean, string, integer] }
    LootCounters:
      type: object
      description: With a banner, every counter of its group. After pulls, send these next time.
      additionalProperties: { type: integer, minimum: 0 }
    LootExclude:
      type: array
      description: What was excluded and, after kills, the `once` items that dropped. Send it next time.
      items: { type: string }
    LootData:
      description: Any JSON, as the pack gives it.
    LootStatValue:
      type: [number, string]
      description: A whole number, unless the pack gives the stat decimals or words.
    LootKill:
      type: object
      required: [index, items]
      properties:
        index: { type: integer, minimum: 0 }
        monster: { type: string }
        class: { type: string, description: In place of `monster` when a class was rolled. }
        monster_data: { $ref: '#/components/schemas/LootData' }
        banner: { type: string, description: In place of `monster` for a pull. }
        tier: { type: string, description: The tier that the pull gave. }
        featured: { type: boolean, description: Whether the pull gave its tier's featured drop. }
        misses: { type: integer, minimum: 0, description: The pity counter after this kill. }
        pity: { type: boolean, description: There and true when a pity rule added its drop. }
        items: { type: array, items: { $ref: '#/components/schemas/LootItem' } }
    LootItem:
      type: object
      required: [name, base, kind, affixes]
      properties:
        name: { type: string, description: 'The base with its first prefix and suffix, or the name of a unique or set item.' }
        base: { type: string }
        code: { type: string }
        kind: { type: string, description: "`armor`, `weapon`, `misc`, or a word of the pack's own." }
        type: { type: string, description: 'A finer word, such as `helm`.' }
        quality: { type: string }
        set: { type: string }
        quantity: { type: integer, minimum: 1 }
        defense: { type: integer }
        level: { type: integer, description: With `include=details`. }
        tags: { type: array, items: { type: string }, description: With `include=details`. }
        data: { description: "The pack's `data` for the named item, or else for the base." }
        base_data: { description: "The base's `data`, where the named item has its own." }
        damage:
          type: object
          required: [min, max, hands]
          properties:
            min: { type: integer }
            max: { type: integer }
            hands: { type: integer, enum: [1, 2] }
        stats:
          type: array
          description: What this base, unique or set item always has.
          items:
            type: object
            required: [stat, value]
            properties:
              stat: { type: string }
              value: { $ref: '#/components/schemas/LootStatValue' }
        affixes:
          type: array
          description: Prefixes, then suffixes. An affix with several stats is listed once for each.
          items:
            type: object
            required: [kind, name, stat, value]
            properties:
              kind: { type: string, enum: [prefix, suffix] }
              name: { type: string }
              stat: { type: string }
              value: { $ref: '#/components/schemas/LootStatValue' }
              data: { $ref: '#/components/schemas/LootData' }
    LootChance:
      type: number
      minimum: 0
      maximum: 1
      description: The chance of at least one in a kill.
    LootExpected:
      type: number
      minimum: 0
      description: The mean number of drops in a kill. A stack is one drop.
    LootFraction:
      type: string
      pattern: '^[0-9]+/[0-9]+$'
      description: The chance in lowest terms, where they fit 64 bits.
    LootDifficulty: { type: string, enum: [normal, nightmare, hell] }
    LootRank: { type: string, enum: [regular, minion, champion, unique, superunique, boss, quest] }
    LootPity:
      type: object
      description: How often a kill resets the pity counter.
      required: [misses, chance, long_run]
      properties:
        misses: { type: integer, minimum: 0 }
        chance: { type: number, description: At that counter. }
        long_run: { type: number, description: Over many kills. }
    LootTiers:
      type: array
      description: With a banner, the chance that a pull gives each tier, best first.
      items:
        type: object
        required: [name, chance, long_run]
        properties:
          name: { type: string }
          chance: { type: number, description: At the counters. }
          long_run: { type: number, description: Over many pulls. }
          count: { type: integer, description: In a simulation. }
          featured:
            type: object
            description: The same for the tier's featured drop, out of all pulls.
            required: [drop, chance, long_run]
            properties:
              drop: { type: string }
              chance: { type: number }
              long_run: { type: number }
              count: { type: integer }
    LootOdds:
      type: object
      required: [pack, items]
      properties:
        version: { type: integer, description: Given when the request named one. }
        pack: { type: string }
        monster: { type: string }
        class: { type: string, description: 'The class that is rolled, after any upgrade.' }
        level: { type: integer }
        difficulty: { $ref: '#/components/schemas/LootDifficulty' }
        rank: { $ref: '#/components/schemas/LootRank' }
        area: { type: string }
        max_items: { type: integer, description: The cap in force. }
        banner: { type: string }
        context: { $ref: '#/components/schemas/LootContext' }
        exclude: { $ref: '#/components/schemas/LootExclude' }
        counters: { $ref: '#/components/schemas/LootCounters' }
        tiers: { $ref: '#/components/schemas/LootTiers' }
        pity: { $ref: '#/components/schemas/LootPity' }
        items:
          type: array
          items:
            type: object
            required: [base, chance, expected]
            properties:
              base: { type: string }
              code: { type: string }
              quality: { type: string }
              name: { type: string }
              chance: { $ref: '#/components/schemas/LootChance' }
              expected: { $ref: '#/components/schemas/LootExpected' }
              fraction: { $ref: '#/components/schemas/LootFraction' }
              long_run: { $ref: '#/components/schemas/LootLongRun' }
    LootSimulation:
      type: object
      required: [seed, version, pack, kills, items]
      properties:
        seed: { type: string }
        version: { type: integer }
        pack: { type: string }
        monster: { type: string }
        class: { type: string }
        level: { type: integer }
        difficulty: { $ref: '#/components/schemas/LootDifficulty' }
        rank: { $ref: '#/components/schemas/LootRank' }
        area: { type: string }
        max_items: { type: integer }
        pity: { $ref: '#/components/schemas/LootPity' }
        banner: { type: string }
        context: { $ref: '#/components/schemas/LootContext' }
        exclude: { $ref: '#/components/schemas/LootExclude' }
        counters: { $ref: '#/components/schemas/LootCounters' }
        tiers: { $ref: '#/components/schemas/LootTiers' }
        kills: { type: integer, minimum: 1 }
        items:
          type: array
          items:
            type: object
            required: [base, count, expected]
            properties:
              base: { type: string }
              code: { type: string }
              quality: { type: string }
              name: { type: string }
              count: { type: integer, minimum: 0 }
              expected: { type: number, minimum: 0, description: The mean count in that many kills. }
    LootSources:
      type: object
      required: [pack, item, sources]
      properties:
        version: { type: integer, description: Given when the request named one. }
        pack: { type: string }
        item: { type: string }
        quality: { type: string }
        name: { type: string }
        context: { $ref: '#/components/schemas/LootContext' }
        sources:
          type: array
          items:
            type: object
            required: [monster, class, level, chance, expected]
            properties:
              monster: { type: string }
              class: { type: string }
              level: { type: integer }
              difficulty: { $ref: '#/components/schemas/LootDifficulty' }
              rank: { $ref: '#/components/schemas/LootRank' }
              area: { type: string }
              chance: { $ref: '#/components/schemas/LootChance' }
              expected: { $ref: '#/components/schemas/LootExpected' }
              fraction: { $ref: '#/components/schemas/LootFraction' }
        banners:
          type: array
          description: In a pack with banners, those that give it, best in the long run first. The odds are those of the next pull.
          items:
            type: object
            required: [banner, chance, expected, long_run]
            properties:
              banner: { type: string }
              chance: { $ref: '#/components/schemas/LootChance' }
              expected: { $ref: '#/components/schemas/LootExpected' }
              fraction: { $ref: '#/components/schemas/LootFraction' }
              long_run: { $ref: '#/components/schemas/LootLongRun' }
    LootLongRun:
      type: object
      description: With pity or a banner, the same over many kills.
      required: [chance, expected]
      properties:
        chance: { $ref: '#/components/schemas/LootChance' }
        expected: { $ref: '#/components/schemas/LootExpected' }
    LootForecast:
      type: object
      required: [pack, item, copies, mean, median, p90, p99, sure, within]
      properties:
        version: { type: integer, description: Given when the request named one. }
        pack: { type: string }
        monster: { type: string }
        class: { type: string }
        level: { type: integer }
        difficulty: { $ref: '#/components/schemas/LootDifficulty' }
        rank: { $ref: '#/components/schemas/LootRank' }
        area: { type: string }
        max_items: { type: integer }
        banner: { type: string }
        context: { $ref: '#/components/schemas/LootContext' }
        exclude: { $ref: '#/components/schemas/LootExclude' }
        counters: { $ref: '#/components/schemas/LootCounters' }
        misses: { type: integer }
        item: { type: string }
        quality: { type: string }
        name: { type: string }
        copies: { type: integer }
        mean: { type: [number, 'null'], description: The mean number of kills. Null if the copies may never come. }
        median: { type: [integer, 'null'], description: The kills by which half of players have them. }
        p90: { type: [integer, 'null'], description: The same for 90%. }
        p99: { type: [integer, 'null'], description: The same for 99%. }
        sure: { type: [integer, 'null'], description: The kills that guarantee them. Null where no number does. }
        within:
          type: array
          description: Element i is the chance of having them by kill i + 1.
          items: { type: number, minimum: 0, maximum: 1 }
    LootPackSummary:
      type: object
      required: [name, hash, format, counts, pity, qualities, monsters, difficulties, areas]
      properties:
        name: { type: string }
        hash: { $ref: '#/components/schemas/PackHash' }
        format: { type: string, enum: [json, classic, full] }
        counts:
          type: object
          required: [monsters, classes, items, named, affixes]
          properties:
            monsters: { type: integer }
            classes: { type: integer }
            items: { type: integer }
            named: { type: integer }
            affixes: { type: integer }
        max_items: { type: integer }
        pity: { type: boolean, description: Whether it has a pity rule. }
        qualities:
          type: array
          description: Best first.
          items:
            type: object
            required: [name]
            properties:
              name: { type: string }
              color: { type: string }
        monsters:
          type: array
          description: Lowest level first.
          items:
            type: object
            required: [name, level]
            properties:
              name: { type: string }
              level: { type: integer }
              boss: { type: boolean }
        context:
          type: array
          description: What `context` may say. A flag has neither `words` nor `min` and `max`.
          items:
            type: object
            required: [name, default]
            properties:
              name: { type: string }
              default: { type: [boolean, string, integer] }
              words: { type: array, items: { type: string } }
              min: { type: integer }
              max: { type: integer }
        banners:
          type: array
          items:
            type: object
            required: [name, group, tiers, counters]
            properties:
              name: { type: string }
              group: { type: string }
              tiers: { type: array, items: { type: string } }
              counters: { type: array, items: { type: string } }
        difficulties: { type: array, items: { $ref: '#/components/schemas/LootDifficulty' } }
        areas: { type: array, items: { type: string } }
