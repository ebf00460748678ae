/**
 * The build lowers syntax and CSS to these, and older browsers are told them. What sets each cannot be
 * lowered: subgrid in Chrome and Edge, `:has()` in Firefox, lookbehind in Safari. `browser-check.js`
 * looks for those, and docs/hosting/hosting.md names the versions.
 */
export const OLDEST_BROWSERS = { Chrome: '117', Edge: '117', Firefox: '121', Safari: '16.4' };

export const BUILD_TARGET = Object.entries({ ...OLDEST_BROWSERS, iOS: OLDEST_BROWSERS.Safari }).map(
  ([name, version]) => name.toLowerCase() + version,
);
