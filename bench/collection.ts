import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Explorer, keysIn } from '../src/core/collection/explore';
import { gameIn, Indexer, type Stretch } from '../src/core/collection/indexer';
import { searcher } from '../src/core/collection/search';
import type { Volume } from '../src/core/collection/volume';
import { historyOf, mainLine } from '../src/core/game/study';
import { parseFen } from '../src/core/notation/fen';
import { read } from '../src/core/reader/read';
import { randomGames } from '../src/testing/game-files';
import { median, ms, row, table, target, time } from './report';

/** In a process of its own, so that the memory is that of one collection. */
export function collectionAlone(): void {
  const file = process.env['DAMA_FILE']!;
  const volumes: Volume[] = [];
  let first: Stretch | undefined;
  const indexing = time(() => {
    for (const indexed of new Indexer(readFileSync(file, 'utf8'), {}).stretches()) {
      volumes.push(...(indexed?.volumes ?? []));
      first ??= indexed?.stretch;
    }
  });
  const opening = time(() => volumes.forEach(keysIn));
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  const { position, moves } = gameIn(first!, 0);
  const answers = historyOf(position, mainLine(moves)).map((own) =>
    time(() => {
      const explorer = new Explorer(own, 0, 8);
      for (const volume of volumes) explorer.add(volume);
      explorer.result();
    }),
  );
  const pattern = parseFen('W:W27,28,32:B23,24', position);
  const searching = time(() => volumes.map(searcher({ player: '', pattern, isForBoth: false })));
  const games = volumes.reduce((sum, { details }) => sum + details.length, 0);
  const positions = volumes.reduce((sum, { firsts }) => sum + firsts.at(-1)!, 0);
  const reading = time(() => Array.from(read(first!.text), () => 0));
  const slowest = Math.max(...answers);
  row(
    games,
    `${(statSync(file).size / 2 ** 20).toFixed(1)} MB, ${(positions / 1e6).toFixed(1)} M positions`,
    `${(indexing / 1000).toFixed(1)} s`,
    `${((reading * games) / first!.games.length / 1000).toFixed(1)} s`,
    `${megabytes} MB`,
    ms(opening),
    `${ms(median(answers))}, ${ms(slowest)}`,
    ms(searching),
    target(indexing <= 60_000 && megabytes <= 512 && slowest <= 50, '60 s, 512 MB, 50 ms'),
  );
}

export function collection(): void {
  const folder = mkdtempSync(join(tmpdir(), 'dama-games-'));
  const [file, games] = [join(folder, 'games.pdn'), randomGames('international', 'bench')];
  table(
    'A collection of games',
    'games',
    'file',
    'indexing',
    'the plain reader, from its first megabyte',
    'peak memory',
    'opening',
    'a position: median, slowest',
    'a pattern',
    'target',
  );
  let written = 0;
  for (const count of [10_000, 100_000]) {
    for (; written < count; written += 1000)
      appendFileSync(file, Array.from({ length: 1000 }, () => games.next().value).join(''));
    const env = { ...process.env, DAMA_FILE: file };
    execFileSync(process.execPath, [process.argv[1]!, 'collection-alone'], {
      env,
      stdio: 'inherit',
    });
  }
  rmSync(folder, { recursive: true });
}
