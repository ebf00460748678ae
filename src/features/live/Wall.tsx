import { memo, useEffect, useMemo, useState, type JSX } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { stateOf } from '../../core/live/games';
import type { Desk } from '../../core/live/messages';
import { gameAt, type PairedGame } from '../../core/live/room-lesson';
import { shortName } from '../../core/school/card';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { describeOutcomeOfGame } from '../../i18n/results';
import { useNameOrder } from '../../i18n/name-order';
import { Picture } from '../../ui/board/Drawing';
import { needOf, NEEDS, useNamesOf, useSceneAt, type Need } from './desks';
import { useRoomPupils, useLesson } from '../../state/live/lesson';
import { livePage } from './page';
import { useHeard } from './room';
import { modeIn } from '../../core/live/stage';
import styles from './live.module.css';

const LOOK_AGAIN = 5000;
/** Two players, or a pair, get a line each, or a long name would hide the other. No name has a line break. */
const SIDES = '\n';

function describeDesk(t: Translate, desk: Desk | undefined, game: PairedGame | undefined): string {
  if (game) {
    const { finish, moves } = stateOf(game);
    if (finish) return describeOutcomeOfGame(t, finish.winner ?? 'draw');
    return t('game.moves', { count: Math.ceil(moves.length / 2) });
  }
  if (desk?.progress) return t('practice.solved', desk.progress);
  return desk?.part ? t(`learn.part.${desk.part}`) : '';
}

const Tile = memo(function Tile({
  peer,
  name,
  who,
  need,
}: {
  peer: string;
  name: string;
  /** Of two names, the one who is taking a test, or the player whose tablet needs the teacher. */
  who: string | undefined;
  need: Need;
}): JSX.Element {
  const t = useT();
  const desk = useHeard(({ desks }) => desks[peer]);
  const { scene, game } = useSceneAt(peer);
  return (
    <button type="button" data-need={need} onClick={() => livePage.step({ peer })}>
      {scene && <Picture scene={scene} />}
      {name.split(SIDES).map((side, i) => (
        <strong key={i} className="user-text">
          {i > 0 && (game ? ' – ' : ' & ')}
          {side}
        </strong>
      ))}{' '}
      <small>
        {who && <span className="user-text">{`${who}: `}</span>}
        {need !== 'fine' && <b>{t(`live.need.${need}`)} </b>}
        {describeDesk(t, desk, game)}
      </small>
    </button>
  );
});

/** Every tablet's board, with those who need the teacher first. A game shows once. */
export function Wall(): JSX.Element {
  const t = useT();
  const byName = useNameOrder();
  const lesson = useLesson();
  const [classmates, namesOf] = [useRoomPupils(), useNamesOf()];
  // A tile has room for no more than tells a pupil from the others.
  const names = useMemo(() => {
    const seated = new Set(Object.values(lesson.seats).flat());
    const shown = classmates.filter(({ id }) => seated.has(id));
    return new Map(shown.map((own) => [own.id, shortName({ labels: 'names' }, own, classmates)]));
  }, [classmates, lesson.seats]);
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), LOOK_AGAIN);
    return () => clearInterval(timer);
  }, []);
  const peers = Object.keys(lesson.seats);
  // Only a change of need draws the wall again. A move draws its own tile.
  const needs = useHeard(
    useShallow(({ desks, peers: here }) =>
      peers.map((peer) => needOf(desks[peer], here.includes(peer), now)),
    ),
  );
  const takers = useHeard(useShallow(({ desks }) => peers.map((peer) => desks[peer]?.taker)));
  const tiles = peers
    .map((peer, i) => {
      const game = modeIn(lesson.stage) === 'play' ? gameAt(lesson, peer)?.game : undefined;
      const pupils = game ? [game.white, game.black] : lesson.seats[peer]!;
      const here = pupils.filter((id) => lesson.seats[peer]!.includes(id));
      const needy = needs[i] !== 'fine' && here.length === 1 ? here[0] : undefined;
      const who = pupils.length > 1 ? names.get((game ? needy : takers[i]) ?? '') : undefined;
      const name = pupils.map((id) => names.get(id) ?? namesOf([id])).join(SIDES);
      return { peer, need: needs[i]!, key: game?.id ?? peer, name, who };
    })
    .toSorted((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need) || byName(a, b));
  if (tiles.length === 0) return <p className="muted">{t('live.nobody')}</p>;
  return (
    <ul className={styles.wall} aria-label={t('live.wall')}>
      {tiles
        .filter((tile) => tiles.find(({ key }) => key === tile.key) === tile)
        .map(({ key, ...tile }) => (
          <li key={key}>
            <Tile {...tile} />
          </li>
        ))}
    </ul>
  );
}
