import assert from 'node:assert/strict';
import { perft } from '../src/core/lookahead/perft';
import { startingPosition } from '../src/core/rules/layout';
import { peerPerft } from './peer';
import { ms, row, table, target, times, timeWarm } from './report';

export function speed(): void {
  table(
    'Counting moves',
    'rules',
    'depth',
    'sequences',
    'Dama',
    'rapid-draughts',
    'ratio',
    'target',
  );
  const [english, international] = [3_963_680, 41_022_423];
  const dama = timeWarm(5, () => assert.equal(perft(startingPosition('english'), 9), english));
  const peer = timeWarm(2, () => assert.equal(peerPerft(9), english));
  row(
    'english',
    9,
    english,
    ms(dama),
    ms(peer),
    times(peer / dama),
    target(peer / dama >= 8, '8×'),
  );
  const large = timeWarm(1, () =>
    assert.equal(perft(startingPosition('international'), 9, 'outcomes'), international),
  );
  row('international', 9, international, ms(large), '', '', '');
}
