// The Studio: edit a pack, and see its problems and its results as you type.
import { sendForJson } from '../../lib/api/client.js';
import { fill, h } from '../../lib/dom.js';
import { menu, seedField, segments, when } from '../../lib/ui/controls.js';
import { Downloads } from '../../lib/ui/downloads.js';
import { heading } from '../../lib/ui/layout.js';
import { problemList, Progress } from '../../lib/ui/progress.js';
import { Snippet } from '../../lib/ui/snippet.js';
import { Draft, kindOf, readFiles } from './draft.js';
import { Editor } from './editor.js';
import { KitPreview } from './kit-preview.js';
import { LootPreview } from './loot-preview.js';
import { Publisher } from './publisher.js';
/** @import { FileProblem } from '../../lib/api/types.js' */
/** @import { Choice } from '../../lib/ui/controls.js' */
/** @import { Context } from '../../lib/view.js' */

export const title = 'Studio';
export const section = 'studio';
export const defaults = { kind: 'loot', pack: 'default', file: '', subject: '', seed: '19', rooms: '12' };

class Studio {
  #editor = new Editor((text) => this.#edit({ [this.#file]: text }));
  #problems = h('div', { class: 'studio-problems', role: 'status' });
  #keeping = h('span', { class: 'muted keeping' });
  #discarder = h('button', { class: 'chip', hidden: true, onclick: () => this.#discard() }, 'Discard the draft');
  #workspace = h('div', { class: 'studio' });
  #downloads = new Downloads();
  #snippet = new Snippet();
  /** @type {Draft | undefined} */
  #draft;
  #file = '';
  #context;
  #previews;
  #opening;
  #trying;
  #publisher;
  #menus;

  /** @param {Context} context */
  constructor(context) {
    const { state, signal } = this.#context = context;
    const { loot, rooms } = this.#previews = { loot: new LootPreview(context), rooms: new KitPreview(context) };
    this.#opening = new Progress(signal);
    this.#trying = new Progress(signal, ...loot.outputs, ...rooms.outputs);
    this.#publisher = new Publisher(context, (pack) => (pack === state.get('pack') ? this.#open() : state.set({ pack })));
    const kinds = segments(state, 'kind', 'Kind', [['loot', 'Loot'], ['rooms', 'Kit']]);
    kinds.addEventListener('change', () => state.set({ pack: defaults.pack, file: '', subject: '' }));
    const [packs, files] = this.#menus = [
      menu(state, 'pack', 'Pack', () => this.#packChoices()),
      menu(state, 'file', 'File', () => this.#draft?.textFileNames.map((name, i) => /** @type {Choice} */ ([i ? name : '', name])) ?? []),
    ];
    packs.select.addEventListener('input', () => state.set({ file: '', subject: '' }));
    fill(this.#workspace,
      h('div', { class: 'panel' }, this.#editor.element, this.#problems, h('div', { class: 'row spread' }, this.#keeping, this.#discarder), this.#downloads.element),
      h('div', { class: 'page' }, this.#trying.element,
        when(state, () => this.#kind === 'loot', loot.element), when(state, () => this.#kind === 'rooms', rooms.element), this.#publisher.element));
    this.element = h('div', { class: 'page' },
      heading('Studio', 'Edit a pack, and watch what it makes as you type. Nothing changes on the server until you publish.'),
      h('div', { class: 'panel studio-bar' }, kinds, packs, files, seedField(state), this.#opener('Open files', false), this.#opener('Open a folder', true)),
      this.#opening.element,
      this.#workspace,
      this.#snippet.element);
    state.watch(['kind', 'pack', 'file'], () => this.#open());
    state.watch(['subject', 'seed', 'rooms'], () => this.#try());
  }

  get #kind() {
    return this.#context.state.get('kind') === 'rooms' ? 'rooms' : 'loot';
  }

  /** @returns {Choice[]} */
  #packChoices() {
    const drafts = Draft.names(this.#kind);
    return [...new Set([...this.#context.catalog.packNames(this.#kind), ...drafts])].map((name) => [name, drafts.includes(name) ? `${name} (draft)` : name]);
  }

  /**
   * @param {string} label
   * @param {boolean} takesFolder
   */
  #opener(label, takesFolder) {
    const onchange = () => {
      const chosen = [...input.files ?? []];
      input.value = '';
      if (chosen.length) this.#opening.run('Reading', async () => this.#adopt(await readFiles(chosen), chosen[0].webkitRelativePath.split('/')[0] || 'mine'));
    };
    /** @type {HTMLInputElement} */
    const input = h('input', { type: 'file', class: 'visually-hidden', multiple: true, webkitdirectory: takesFolder, onchange });
    return h('label', { class: 'button' }, label, input);
  }

  /**
   * @param {Draft['files']} files
   * @param {string} wanted Its name, unless a draft has that already.
   */
  #adopt(files, wanted) {
    const kind = kindOf(files);
    let name = wanted;
    for (let number = 2; Draft.names(kind).includes(name); number++) name = `${wanted} ${number}`;
    new Draft(kind, name, {}).edit(files);
    this.#context.state.set({ kind, pack: name, file: '', subject: '' });
    this.#open();
  }

  #discard() {
    const draft = this.#draft;
    if (!draft?.isEdited || !confirm(`Throw away your changes to “${draft.name}”?`)) return;
    draft.discard();
    if (!this.#context.catalog.packNames(this.#kind).includes(draft.name)) this.#context.state.set({ pack: defaults.pack, file: '', subject: '' });
    this.#open();
  }

  #open() {
    const { state } = this.#context;
    this.#draft = undefined;
    this.#editor.element.inert = true;
    this.#snippet.show({ path: `/packs/${this.#kind}/${encodeURIComponent(state.get('pack'))}` });
    this.#opening.run('Opening', async (signal) => {
      const draft = await Draft.open(this.#kind, state.get('pack'), signal).catch((error) => {
        // It still shows the last pack, which would pass for this one.
        if (!signal.aborted) this.#workspace.hidden = true;
        throw error;
      });
      this.#workspace.hidden = false;
      this.#file = draft.textFileNames.find((name) => name === state.get('file')) ?? draft.textFileNames[0];
      await this.#editor.open(this.#file, draft.text(this.#file));
      signal.throwIfAborted();
      this.#draft = draft;
      this.#editor.element.inert = false;
      this.#try();
      await this.#publisher.show(draft, signal);
    });
  }

  /** @param {Draft['files']} changes */
  #edit(changes) {
    this.#draft?.edit(changes);
    this.#try();
  }

  /** @param {FileProblem} problem */
  #goTo({ file, line }) {
    if (file === this.#file) this.#editor.goTo(line);
    else if (this.#draft?.textFileNames.includes(file)) this.#context.state.set({ file });
  }

  #try() {
    const draft = this.#draft;
    if (!draft) return;
    this.#menus.forEach((field) => field.redraw());
    this.#discarder.hidden = !draft.isEdited;
    this.#downloads.show(Object.keys(draft.files).map((name) => [name, name.replace(/.*\//, ''), draft.blob(name)]));
    fill(this.#keeping, !draft.isKept ? h('b', { class: 'bad' }, 'The browser has no room for this draft: download it before you leave.')
      : draft.isEdited ? 'This browser keeps your draft.' : 'As it is on the server.');
    const preview = this.#previews[this.#kind];
    this.#trying.run('Trying it', async (signal) => {
      /** @type {{ok: boolean, problems: FileProblem[]}} */
      const { ok, problems } = await sendForJson({ path: '/packs/check', body: { kind: draft.kind, files: draft.files } }, signal);
      fill(this.#problems, problems.length ? problemList(problems, (problem) => this.#goTo(problem)) : h('p', { class: 'good' }, 'No problems.'));
      this.#editor.mark(problems.filter(({ file }) => file === this.#file));
      preview.element.classList.toggle('broken', !ok);
      if (ok) await preview.show(draft, signal);
    });
  }
}

/** @param {Context} context */
export const mount = (context) => new Studio(context).element;
