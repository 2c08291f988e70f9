// Chromium, driven through playwright-core.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

function findChromium() {
  const found = process.env.CHROMIUM ?? process.env.PATH.split(path.delimiter)
    .flatMap((folder) => ['chromium', 'google-chrome', 'chromium-browser'].map((name) => path.join(folder, name)))
    .find(existsSync);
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
