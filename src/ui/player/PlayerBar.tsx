import type { CSSProperties, JSX } from 'react';
import { useT } from '../../i18n/language';
import { IconButton } from '../controls/Button';
import { Select } from '../controls/fields';
import { useKeys } from '../controls/use-keys';
import { SPEEDS, useSpeed } from './speed';
import type { Player } from './use-player';

const MOST_DOTS = 16;

function Scrubber({
  hop,
  last,
  onChange,
}: {
  hop: number;
  last: number;
  onChange: (hop: number) => void;
}): JSX.Element {
  const t = useT();
  const style: CSSProperties & Record<'--done', number> = { '--done': last === 0 ? 0 : hop / last };
  return (
    <div className="scrubber" style={style}>
      <div className="scrubber-track" aria-hidden>
        {last <= MOST_DOTS &&
          Array.from({ length: last + 1 }, (_, i) => (
            <i key={i} className={i <= hop ? 'is-done' : undefined} />
          ))}
      </div>
      <input
        type="range"
        aria-label={t('player.scrubber')}
        aria-valuetext={t('replay.hopOf', { hop, last })}
        min={0}
        max={last}
        value={hop}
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
  children,
}: {
  player: Player<Frame>;
  unit?: 'hop' | 'step';
  children?: JSX.Element;
}): JSX.Element {
  const t = useT();
  const speed = useSpeed();
  const { frame, timeline, isPlaying, goTo, step, toggle } = player;
  const { first, last } = timeline;
  const atStart = timeline.previous(frame) === undefined;
  const atEnd = timeline.next(frame) === undefined;
  const [back, forward] = [(): void => step('previous'), (): void => step('next')];
  const toStart = (): void => goTo(first);
  const toEnd = (): void => goTo(last ?? frame);
  useKeys({
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    Home: toStart,
    End: toEnd,
    ' ': toggle,
  });

  return (
    <div className="player" role="group" aria-label={t('player.label')}>
      <div className="player-buttons">
        <IconButton icon="first" label={t('player.first')} inactive={atStart} onClick={toStart} />
        <IconButton
          icon="previous"
          label={t(`player.previous.${unit}`)}
          inactive={atStart}
          onClick={back}
        />
        <IconButton
          primary
          icon={isPlaying ? 'pause' : 'play'}
          label={t(isPlaying ? 'player.pause' : 'player.play')}
          inactive={atStart && atEnd}
          onClick={toggle}
        />
        <IconButton
          icon="next"
          label={t(`player.next.${unit}`)}
          inactive={atEnd}
          onClick={forward}
        />
        {last !== undefined && (
          <IconButton icon="last" label={t('player.last')} inactive={atEnd} onClick={toEnd} />
        )}
      </div>
      {children}
      <Select
        label={t('player.speed')}
        className="player-speed"
        value={speed}
        options={SPEEDS.map((value) => [value, t('player.times', { speed: value })])}
        onChange={(value) => useSpeed.setState(value, true)}
      />
    </div>
  );
}

/** A player of numbered hops also gets a scrubber. */
export function HopPlayerBar({ player }: { player: Player<number> }): JSX.Element {
  return (
    <PlayerBar player={player}>
      <Scrubber hop={player.frame} last={player.timeline.last ?? 0} onChange={player.goTo} />
    </PlayerBar>
  );
}
