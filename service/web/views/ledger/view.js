// The Ledger view: plays both parts, the back end that grants rolls and the browser that spends them.
import { Problem, sendForJson } from '../../lib/api/client.js';
import { fill, h, reveal } from '../../lib/dom.js';
import { counted } from '../../lib/format.js';
import { counterList, killEntry } from '../../lib/loot/items.js';
import { killControls, killDefaults, killQuery, lootHeading } from '../../lib/loot/kill-settings.js';
import { Downloads } from '../../lib/ui/downloads.js';
import { panel, sidebarLayout } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { checkFairness } from './fairness.js';
import { LedgerClient, once } from './ledger-client.js';
/** @import { Call } from '../../lib/api/client.js' */
/** @import { Grant, Ledger } from '../../lib/api/types.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Ledger';
export const section = 'loot';
export const route = '/loot';
export const defaults = { ...killDefaults, ledger: '' };

const ROLLS_GRANTED = 10;
const ROLLS_LISTED = 100;

/** @param {Ledger} ledger */
const countersOf = ({ rolls, misses, counters, owned }) => counterList([
  ['Rolls', rolls], ['Pity counter', misses],
  ...Object.values(counters).flatMap(Object.entries),
  ...owned.length ? [/** @type {[string, string]} */ (['Owned', owned.join(', ')])] : [],
]);

class LedgerScreen {
  #grants = h('div', { class: 'stack' });
  /** For a screen too narrow to have the history beside the buttons. */
  #latest = h('ol', { class: 'kill-list latest', 'aria-label': 'Just rolled' });
  #summary = h('div', { class: 'stack' });
  #history = h('ol', { class: 'kill-list' });
  #verdict = h('p', { role: 'status' });
  #snippet = new Snippet();
  #downloads = new Downloads();
  /** @type {LedgerClient | undefined} */
  #client;
  /** Changes are made in the order of their presses, and none cancels another. */
  #queue = Promise.resolve();
  #context;
  #progress;

  /** @param {Context} context */
  constructor(context) {
    const { state } = context;
    this.#context = context;
    this.#progress = new Progress(context.signal);
    const granting = panel('Your back end, with the key',
      h('p', { class: 'muted' }, 'It makes a ledger for a player, and grants rolls of what the settings say.'),
      h('div', { class: 'row' },
        h('button', { class: 'primary', onclick: () => this.#grant() }, `Grant ${ROLLS_GRANTED} rolls`),
        h('button', { onclick: () => state.set({ ledger: '' }) }, 'New ledger')));
    const spending = panel('The player, with only the id', this.#grants, this.#latest, this.#summary,
      h('div', { class: 'row' }, h('button', { onclick: () => this.#verify() }, 'Reveal and check fairness')), this.#verdict);
    state.watch(['ledger'], () => this.#open(state.get('ledger')));
    this.element = sidebarLayout({
      heading: lootHeading(context, 'ledger', 'Drops that a browser cannot choose, foresee or roll again, and that a player can check.'),
      controls: [killControls(context, { hasCounters: false }), this.#downloads.element],
      result: [this.#progress.element, h('div', { class: 'ledger' }, h('div', { class: 'page' }, granting, spending), panel('History', this.#history))],
      snippet: this.#snippet,
    });
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  #enqueue(work) {
    this.#queue = this.#queue.then(async () => {
      this.#progress.clear();
      this.#progress.busy('Waiting for the server');
      try {
        await work(this.#context.signal);
        this.#progress.clear();
      } catch (error) {
        this.#progress.fail(error, () => this.#enqueue(work));
      }
    });
  }

  /** @param {string} id */
  #open(id) {
    this.#client = id ? new LedgerClient(id) : undefined;
    [this.#latest, this.#summary, this.#verdict].forEach((element) => fill(element));
    fill(this.#grants, h('p', { class: 'muted' }, 'Nothing has been granted yet.'));
    fill(this.#history, h('li', { class: 'muted' }, 'Every roll is stored before it is answered, and listed here.'));
    this.#downloads.show([]);
    this.#snippet.show(this.#client?.readCall ?? this.#creation());
    if (id) this.#enqueue((signal) => this.#refresh(signal));
    else this.#progress.clear();
  }

  #creation() {
    const { state } = this.#context;
    return once({ path: '/loot/ledgers', body: { pack: state.get('pack'), version: Number(state.get('version') || 1) } });
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} signal
   */
  async #change(call, signal) {
    this.#snippet.show(call);
    await sendForJson(call, signal);
    return this.#refresh(signal);
  }

  #grant() {
    const { state, catalog } = this.#context;
    const selectors = catalog.get('/loot', { ...killQuery(this.#context), pack: '', version: '', misses: '', counters: '' }).query;
    const creation = this.#creation();
    const pack = catalog.lootPack(state.get('pack'));
    /** @type {Call | undefined} */
    let call;
    this.#enqueue(async (signal) => {
      if (!this.#client) state.set({ ledger: (await sendForJson(creation, signal)).ledger });
      const own = this.#client?.pack;
      if (own && catalog.lootPack(own) !== pack) throw new Problem(0, { detail: `this ledger rolls from the pack “${own}”; choose that one, or press New ledger` });
      call ??= this.#client?.grantCall({ ...selectors, count: ROLLS_GRANTED });
      if (call) await this.#change(call, signal);
    });
  }

  #verify() {
    const client = this.#client;
    const call = client?.revealCall();
    fill(this.#verdict, !client?.rolls.length && 'There is no roll to check yet.');
    reveal(this.#verdict);
    if (!call || !client?.rolls.length) return;
    this.#enqueue(async (signal) => {
      const ledger = await this.#change(call, signal);
      if (!ledger) return;
      const known = { promised: client.promised, pack: this.#context.catalog.lootPack(ledger.pack) };
      const { fault, unwitnessed } = await checkFairness(ledger, client.rolls, known, signal);
      this.#verdict.className = fault ? 'bad' : 'good';
      fill(this.#verdict, fault ?? `Fair: ${counted(client.rolls.length, 'roll')} checked. This browser worked out each commitment and seed, `
        + 'and /loot gave each drop again.',
      unwitnessed > 0 && ` For ${counted(unwitnessed, 'roll')}, this browser had not seen the commitment beforehand.`);
      reveal(this.#verdict);
    });
  }

  /** @param {Grant} grant */
  #grantRow({ grant, left, selectors }) {
    const roll = (/** @type {number} */ count) => () => {
      const call = this.#client?.rollCall(grant, count);
      fill(this.#verdict);
      if (!call) return;
      this.#enqueue(async (signal) => {
        if (!await this.#change(call, signal)) return;
        fill(this.#latest, [...this.#history.children].slice(0, count).map((entry) => /** @type {Element} */ (entry.cloneNode(true))));
        reveal(this.#latest);
      });
    };
    return h('div', { class: 'row' },
      h('span', { class: 'grant' }, h('b', {}, String(selectors.monster ?? selectors.banner ?? selectors.class ?? 'Any monster')), ` ${left} left`),
      h('button', { class: 'primary', 'data-focus': `one ${grant}`, onclick: roll(1) }, 'Roll'),
      left > 1 && h('button', { onclick: roll(Math.min(left, ROLLS_LISTED)) }, `Roll ${Math.min(left, ROLLS_LISTED)}`));
  }

  /** @param {AbortSignal} signal */
  async #refresh(signal) {
    const client = this.#client;
    const ledger = await client?.read(signal);
    if (!ledger || !client || client !== this.#client) return undefined;
    const pack = this.#context.catalog.lootPack(ledger.pack);
    const focused = document.activeElement?.getAttribute('data-focus');
    fill(this.#grants, ledger.grants.map((grant) => this.#grantRow(grant)), !ledger.grants.length && h('p', { class: 'muted' }, 'No rolls are left.'));
    [...this.#grants.querySelectorAll('button')].find((button) => button.dataset.focus === focused)?.focus();
    fill(this.#summary, countersOf(ledger),
      h('p', { class: 'muted' }, `It rolls from the pack “${ledger.pack}”, with the secret whose SHA-256 is`), h('code', { class: 'hash' }, ledger.commitment));
    if (client.rolls.length) fill(this.#history, client.rolls.slice(-ROLLS_LISTED).reverse().map(({ kill, number }) => killEntry(kill, pack, { number })));
    const file = new Blob([JSON.stringify(ledger), JSON.stringify({ rolls: client.rolls, more: false })]);
    this.#downloads.show([['History', 'history.json', file]], 'For delvekit verify, which checks it with no server.');
    return ledger;
  }
}

/** @param {Context} context */
export const mount = (context) => new LedgerScreen(context).element;
