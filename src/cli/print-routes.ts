import type { Position, Route } from '../core/board/position';
import { makeNativeFen } from '../core/notation/fen';
import { positionJson, routeJson } from '../core/notation/json';
import { makeRoute, squareWriter } from '../core/notation/squares';
import { print } from './output';

/** One line, written as the routes come. */
export async function printJson(
  position: Position,
  fields: object,
  routes: Iterable<Route>,
): Promise<void> {
  await print(
    `${JSON.stringify({ ...positionJson(position), ...fields }).slice(0, -1)},"routes":[`,
  );
  let separator = '';
  for (const route of routes) {
    await print(separator + JSON.stringify(routeJson(route)));
    separator = ',';
  }
  await print(']}\n');
}

/** The reader takes this line for the same position under the same rules. */
export const headingOf = (position: Position): string =>
  `${position.rules} ${position.size}x${position.size} ${makeNativeFen(position)}`;

export async function printText(
  position: Position,
  headline: string,
  routes: Iterable<Route>,
): Promise<void> {
  const write = squareWriter(position);
  await print(`${headingOf(position)}\n${headline && `${headline}\n`}`);
  for (const route of routes) await print(`${makeRoute(route, write)}\n`);
}
