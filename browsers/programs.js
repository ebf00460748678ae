import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export const findFirefox = () => onPath('firefox-esr') ?? onPath('firefox');

/** By Debian's names. */
export const missingPackages = () =>
  Object.entries({
    'firefox-esr': findFirefox(),
    'webkit2gtk-driver': onPath('WebKitWebDriver'),
    xvfb: onPath('xvfb-run'),
    xauth: onPath('xauth'),
  }).flatMap(([name, program]) => (program ? [] : [name]));
