import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ANA, BEN, classroom, RIGHT, workOn } from '../../testing/school';
import { handInOf } from '../school/hand-in';
import { withWholeIds } from './released';
import { RoomSchema } from './room-lesson';
import { trustedWork } from './work';

test('a tablet adds only to the work of those at it, in the room’s class', () => {
  const [{ teacher, tablet, home }, work] = [classroom(), workOn()];
  for (const pupil of [ANA, BEN]) tablet.play(pupil.name, pupil, work, 0, [RIGHT]);
  const taken = (device, classId, authors) =>
    trustedWork(
      teacher.school,
      handInOf(device.school, [ANA, BEN], work, device.id, 0),
      classId,
      authors,
    )?.sittings.map(({ id }) => id);
  expect([
    taken(tablet, 'c', [ANA.id]),
    taken(tablet, 'd', [ANA.id]),
    taken(tablet, 'c', []),
  ]).toEqual([['Ana'], undefined, undefined]);

  teacher.receive(tablet.handIn(ANA, work));
  home.play('Ana', BEN, work, 1, [RIGHT]);
  expect(taken(home, 'c', [BEN.id])).toBeUndefined();
  teacher.run('move-sittings', { sittings: ['Ana'], to: { pupil: BEN.id } });
  expect(taken(tablet, 'c', [ANA.id])).toEqual(['Ana']);
});

test('a room that version 1 left open keeps its seats and games', () => {
  const game = {
    id: 'g',
    at: 1,
    white: 'ana',
    black: 'ben',
    rules: 'english',
    size: 8,
    fen: 'W:W21:B1',
    paths: [],
  };
  const play = {
    id: 'p',
    hash: '#/game',
    games: [{ ...game, round: { tournament: 't', index: 0 } }],
  };
  const { value } = withWholeIds({
    value: { secret: 's', classId: 'c', seats: { first: ['ana'] }, play },
  });
  expect(v.parse(RoomSchema, value)).toMatchObject({
    secret: 's',
    seats: { first: [ANA.id] },
    play: { games: [{ white: ANA.id, black: BEN.id }] },
  });
});
