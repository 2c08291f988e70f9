// Puts a draft live, and rolls a pack back.
import { Problem, sendForJson } from '../../lib/api/client.js';
import { fill, form, h } from '../../lib/dom.js';
import { labelled } from '../../lib/ui/controls.js';
import { panel } from '../../lib/ui/layout.js';
import { Progress } from '../../lib/ui/progress.js';
import { packPath } from './draft.js';
/** @import { Context } from '../../lib/view.js' */
/** @import { Draft, StoredPack } from './draft.js' */

export class Publisher {
  #name = h('input', { required: true, maxlength: 64, autocomplete: 'off' });
  #said = h('p', { class: 'good', role: 'status' });
  #revisions = h('ul', { class: 'stack', 'aria-label': 'Revisions' });
  /** @type {Draft | undefined} */
  #draft;
  #context;
  #progress;
  #onLive;

  /**
   * @param {Context} context
   * @param {(name: string) => void} onLive The server's pack of that name has changed.
   */
  constructor(context, onLive) {
    this.#context = context;
    this.#onLive = onLive;
    this.#progress = new Progress(context.signal, this.#said);
    const field = labelled('Publish as', this.#name, h('button', { class: 'primary' }, 'Publish'));
    this.element = panel('Go live', form({}, () => this.#publish(), field), this.#progress.element, this.#said, this.#revisions);
  }

  /**
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  async show(draft, signal) {
    this.#draft = draft;
    this.#name.value = draft.name;
    /** @type {StoredPack | undefined} Not to be had without the key, or before it is first published. */
    const pack = await sendForJson({ path: packPath(draft.kind, draft.name) }, signal).catch(() => undefined);
    fill(this.#revisions, pack?.revisions.map(({ hash, published }) => h('li', { class: 'row spread' },
      h('span', {}, h('code', {}, hash.slice(0, 12)), h('span', { class: 'muted' }, ` ${new Date(published).toLocaleString()}`)),
      hash === pack.hash ? h('b', { class: 'good' }, 'Live')
        : h('button', { class: 'chip', onclick: () => this.#put(draft.name, { hash }, pack.hash) }, 'Roll back to this'))));
  }

  #publish() {
    const draft = this.#draft;
    const name = this.#name.value.trim();
    if (draft) this.#put(name, { files: draft.files }, name === draft.name ? draft.hash : undefined);
  }

  /**
   * @param {string} name
   * @param {{files?: Draft['files'], hash?: string}} body
   * @param {string | undefined} expected The hash that the server's pack should have; undefined if there should be none.
   */
  #put(name, body, expected) {
    const draft = this.#draft;
    if (!draft) return;
    this.#progress.run('Publishing', async () => {
      const call = { method: 'PUT', path: packPath(draft.kind, name), body };
      const { hash } = await sendForJson({ ...call, headers: expected ? { 'If-Match': expected } : { 'If-None-Match': '*' } }).catch((error) => {
        const hasConflict = error instanceof Problem && error.status === 412;
        if (hasConflict && confirm(`The server's “${name}” is not the pack that you began from. Replace it all the same?`)) return sendForJson(call);
        throw error;
      });
      if (body.files === draft.files) draft.discard();
      else if (body.files && name === draft.name) Object.assign(draft, { hash }).edit({});
      await this.#context.catalog.reloadPacks();
      fill(this.#said, `“${name}” is live, as ${hash.slice(0, 12)}.`);
      this.#onLive(name);
    });
  }
}
