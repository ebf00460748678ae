import type { CSSProperties, JSX } from 'react';
import { useT } from '../../i18n/language';
import { Action } from '../actions/Action';
import { useAction } from '../actions/keys';
import { Select } from '../controls/fields';
import { SPEEDS, useSpeed } from './speed';
import type { Player } from './use-player';
import styles from './PlayerBar.module.css';

const MOST_DOTS = 16;

interface ScrubberProps {
  readonly label: string;
  /** The place in words, for a screen reader. */
  readonly text: string;
  readonly value: number;
  readonly last: number;
  readonly onChange: (value: number) => void;
}

export function Scrubber({ label, text, value, last, onChange }: ScrubberProps): JSX.Element {
  const style: CSSProperties & Record<'--done', number> = {
    '--done': last === 0 ? 0 : value / last,
  };
  return (
    <div className={styles.scrubber} style={style}>
      <div className={styles.scrubberTrack} aria-hidden>
        {last <= MOST_DOTS &&
          Array.from({ length: last + 1 }, (_, i) => (
            <i key={i} className={i <= value ? styles.isDone : undefined} />
          ))}
      </div>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={0}
        max={last}
        value={value}
        disabled={last === 0}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  );
}

/** The buttons and keys of a player. `unit` is what one frame is called. */
export function PlayerBar<Frame>({
  player,
  unit = 'hop',
  scrubs = false,
  children,
}: {
  player: Player<Frame>;
  unit?: 'hop' | 'step';
  /** Its scrubber reaches both ends, which then have keys but no buttons. */
  scrubs?: boolean;
  children?: JSX.Element;
}): JSX.Element {
  const t = useT();
  const speed = useSpeed();
  const { frame, timeline, isPlaying, goTo, step, toggle } = player;
  const { first, last } = timeline;
  const atStart = timeline.previous(frame) === undefined;
  const atEnd = timeline.next(frame) === undefined;
  const toFirst = (): void => goTo(first);
  const toLast = last !== undefined && ((): void => goTo(last));
  useAction('first', scrubs && toFirst);
  useAction('last', scrubs && toLast);
  const [previous, next] =
    unit === 'hop'
      ? (['previousHop', 'nextHop'] as const)
      : (['previousStep', 'nextStep'] as const);

  return (
    <div
      className={styles.player}
      data-scrubs={scrubs || undefined}
      role="group"
      aria-label={t('player.label')}
    >
      <div className={styles.playerButtons}>
        {!scrubs && <Action id="first" inactive={atStart} run={toFirst} />}
        <Action id={previous} inactive={atStart} run={() => step('previous')} />
        <Action
          primary
          id={isPlaying ? 'pause' : 'play'}
          inactive={atStart && atEnd}
          run={toggle}
        />
        <Action id={next} inactive={atEnd} run={() => step('next')} />
        {!scrubs && toLast && <Action id="last" inactive={atEnd} run={toLast} />}
      </div>
      {children}
      <Select
        label={t('player.speed')}
        className={styles.playerSpeed}
        value={speed}
        options={SPEEDS.map((value) => [value, t('player.times', { speed: value })])}
        onChange={(value) => useSpeed.setState(value, true)}
      />
    </div>
  );
}

/** A player of numbered hops also gets a scrubber. */
export function HopPlayerBar({ player }: { player: Player<number> }): JSX.Element {
  const t = useT();
  const [hop, last] = [player.frame, player.timeline.last ?? 0];
  return (
    <PlayerBar player={player} scrubs>
      <Scrubber
        label={t('player.scrubber')}
        text={t('replay.hopOf', { hop, last })}
        value={hop}
        last={last}
        onChange={player.goTo}
      />
    </PlayerBar>
  );
}
