// The dialog that asks for the server's API key.
import { apiKey } from '../api/client.js';
import { form, h } from '../dom.js';
import { labelled } from './controls.js';

/** @returns {Promise<boolean>} Whether the user saved a key. */
export function askForKey() {
  const input = h('input', { type: 'password', autocomplete: 'off', value: apiKey.get() });
  const save = () => {
    apiKey.set(input.value.trim());
    dialog.close('saved');
  };
  /** @type {HTMLDialogElement} */
  const dialog = h('dialog', { 'aria-labelledby': 'key-title' }, form({ class: 'stack' }, save,
    h('h2', { id: 'key-title' }, 'API key'),
    h('p', { class: 'muted' }, 'A server started with ', h('code', {}, '--api-key'),
      ' asks for it to start a game, grant rolls or publish a pack. It stays in this tab, and never goes into a link.'),
    labelled('Key', input),
    h('div', { class: 'row' },
      h('button', { class: 'primary' }, 'Save'),
      h('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel'))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'saved');
    });
  });
}
