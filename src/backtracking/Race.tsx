import { useMemo, type JSX } from 'react';
import { isHome, lapTries } from '../core/lecture/searches';
import { FIRST_STEP } from '../core/tasks/backtracking';
import { useT } from '../i18n/language';
import { Picture } from '../ui/board/Drawing';
import type { Scene } from '../ui/board/scene';
import { Working } from '../ui/controls/messages';
import { Stage } from '../ui/layout/Workbench';
import { PlayerBar, Scrubber } from '../ui/player/PlayerBar';
import { useHopPlayer } from '../ui/player/use-player';
import { useJob } from '../workers/use-job';
import { LectureActions } from './LectureBoard';
import { describeRace } from './race-result';
import type { Subject } from './subject';
import '../ui/layout/layouts/race.css';
import styles from './Race.module.css';

interface RaceProps {
  readonly subjects: readonly Subject[];
  readonly lap: number;
  readonly onLap: (lap: number) => void;
  /** The caption until the race has ended. */
  readonly question: string;
  /** Said at the end, after who won. */
  readonly moral?: string | undefined;
}

/** Searches side by side, each with the same number of tries. */
export function Race({ subjects, lap, onLap, question, moral }: RaceProps): JSX.Element {
  const t = useT();
  const specs = useMemo(() => subjects.map(({ spec }) => spec), [subjects]);
  const job = useJob('raceOf', [specs]);
  // The first laps can be watched while the last are being run.
  const laps = job.result ?? job.progress;
  const last = job.result
    ? job.result.length - 1
    : lapTries(subjects.map(({ search }) => search)).length;
  const player = useHopPlayer({ last, hop: lap, onHop: onLap, subject: specs, pace: 160 });
  const runners = subjects.map((subject, i) => {
    const step = (laps?.[player.frame] ?? laps?.at(-1))?.[i] ?? FIRST_STEP;
    const isExhausted = step.moment.event === 'end';
    return { ...subject, ...step, isHome: isHome(subject.search, step), isExhausted };
  });
  const mostTries = Math.max(...runners.map(({ tries }) => tries));
  const result = job.result && player.frame === last ? describeRace(t, runners) : undefined;
  const scenes = runners.map(({ sceneAt, moment }): Scene => ({
    ...sceneAt(moment),
    coordinates: 'none',
  }));

  const lanes = runners.map(({ name, tries, isExhausted, isHome: hasFinished }, i) => (
    <div key={name} className={styles.lane}>
      <h2 className="subheading">{name}</h2>
      <Picture scene={scenes[i]!} label={name} />
      <p>
        {t('watch.tries', { count: tries })}{' '}
        {hasFinished && (
          <span className="badge">{t(isExhausted ? 'race.none' : 'race.found')}</span>
        )}
      </p>
    </div>
  ));
  return (
    <>
      <Stage
        board={
          <div className={styles.lanes} aria-busy={job.status === 'running'}>
            {lanes}
          </div>
        }
        lead={result?.lead}
        caption={result ? [result.caption, moral].join(' ') : question}
        isVerdict
      >
        <PlayerBar player={player} unit="step">
          <Scrubber
            label={t('watch.scrubber')}
            text={t('watch.tries', { count: mostTries })}
            value={player.frame}
            last={last}
            onChange={player.goTo}
          />
        </PlayerBar>
        {!laps?.[player.frame] && <Working job={job} />}
      </Stage>
      <LectureActions pictured={scenes.at(-1)!} />
    </>
  );
}
