// Chromium and Firefox, driven through playwright-core.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, firefox } from 'playwright-core';

const findProgram = (...names) => process.env.PATH.split(path.delimiter)
  .flatMap((folder) => names.map((name) => path.join(folder, name)))
  .find(existsSync);

function findChromium() {
  const found = process.env.CHROMIUM ?? findProgram('chromium', 'google-chrome', 'chromium-browser');
  if (!found) throw new Error('Chromium is not on PATH; set CHROMIUM to its program');
  return found;
}

/** A headless browser, which the caller closes. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
      '--disable-component-update', '--disable-sync'],
  });
}

/** The same for the system's Firefox, or undefined if there is none. */
export function launchFirefox() {
  const executablePath = findProgram('firefox-esr', 'firefox');
  // Every host name stands for this machine, so the browser's own services call nowhere.
  const firefoxUserPrefs = { 'network.dns.forceResolve': '127.0.0.1' };
  return executablePath && firefox.launch({ channel: 'moz-firefox', executablePath, firefoxUserPrefs });
}
