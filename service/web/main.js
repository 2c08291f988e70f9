// Shows the view that the URL names.
import { Catalog } from './lib/api/catalog.js';
import { fill, h } from './lib/dom.js';
import { parseLink, State } from './lib/state.js';
import { linkExtras } from './lib/ui/layout.js';
import { problemNotice } from './lib/ui/progress.js';
import { NavBar } from './navbar.js';
import * as adventure from './views/adventure/view.js';
import * as atlas from './views/atlas/view.js';
import * as dungeon from './views/dungeon/view.js';
import * as flow from './views/flow/view.js';
import * as forecast from './views/forecast/view.js';
import * as home from './views/home/view.js';
import * as ledger from './views/ledger/view.js';
import * as loot from './views/loot/view.js';
import * as map from './views/map/view.js';
import * as odds from './views/odds/view.js';
import * as paint from './views/paint/view.js';
import * as reference from './views/reference/view.js';
import * as studio from './views/studio/view.js';
/** @import { View } from './lib/view.js' */

/** @type {Map<string, View>} */
const views = new Map(Object.entries({
  home, loot, odds, forecast, ledger, dungeon, flow, map, atlas, paint, adventure, studio, reference,
}));
const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const navBar = new NavBar(main);
let visit = new AbortController();

/**
 * A function that puts a link in the address bar. Browsers allow only a few such changes a second,
 * so a burst of them ends in one.
 * @param {AbortSignal} signal
 */
function addressWriter(signal) {
  let latest = '';
  let throttled = false;
  const write = () => {
    throttled = !signal.aborted && latest !== '';
    if (!throttled) return;
    history.replaceState(null, '', latest);
    latest = '';
    setTimeout(write, 350);
  };
  return (/** @type {string} */ link) => {
    latest = link;
    if (!throttled) write();
  };
}

/** @param {Catalog} catalog */
function show(catalog) {
  visit.abort();
  visit = new AbortController();
  const { view: name, values } = parseLink(location.hash);
  /** @type {View} */
  const view = views.get(name) ?? home;
  const writeAddress = addressWriter(visit.signal);
  const state = new State(name, view.defaults, values, (link) => {
    navBar.remember(view.section, link);
    writeAddress(link);
  });
  document.title = `${view.title} · delvekit`;
  navBar.markCurrent(view.section);
  navBar.remember(view.section, location.hash);
  // New work starts on the latest version. A link that has settings and names none was made for the first.
  if (view.route && (!Object.keys(values).length || values.version === 'latest')) state.set({ version: catalog.latestVersion(view.route) });
  fill(main, linkExtras(state, Boolean(view.route)), view.mount({ state, catalog, signal: visit.signal }));
}

/**
 * After a link in one of the view's own menus, the focus stays in that menu.
 * @param {Catalog} catalog
 */
function navigate(catalog) {
  const menu = document.activeElement?.closest('main nav')?.ariaLabel;
  show(catalog);
  const link = [...main.querySelectorAll('nav')].find((nav) => nav.ariaLabel === menu)?.querySelector('[aria-current]');
  scrollTo(0, 0);
  (link instanceof HTMLElement ? link : main).focus({ preventScroll: !link });
}

async function start() {
  try {
    const catalog = await Catalog.load();
    addEventListener('hashchange', () => navigate(catalog));
    show(catalog);
  } catch (error) {
    fill(main, h('h1', {}, 'The playground cannot start'), problemNotice(error, start));
  }
}

start();
