import type { JSX } from 'react';
import { MIN_SIZE, type Position } from '../../core/board/position';
import { freshSeed, LEVELS } from '../../draughts/match/opponent';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { Select } from '../../ui/controls/fields';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { changeRules, newGame } from './actions';
import { analysePage, type AnalysePage } from './page';
import styles from './analyse.module.css';

const PLAYERS = ['two', 'black', 'white'] as const;

/** The board turns, so that the person sits at the bottom. */
function choosePlayers(side: (typeof PLAYERS)[number]): void {
  const { level = 1 } = analysePage.now().opponent ?? {};
  if (side === 'two') analysePage.step({ opponent: undefined });
  else
    analysePage.step({
      opponent: { side, level, seed: freshSeed() },
      isFlipped: side === 'white',
      hand: [],
    });
}

export function GameSetup({
  page: { opponent },
  position: { rules, size },
}: {
  page: AnalysePage;
  position: Position;
}): JSX.Element {
  const t = useT(rules);
  return (
    <section className={`card ${styles.gameSetup}`} aria-label={t('setup.label')}>
      <div className={styles.gameChoices}>
        <RulesSelect value={rules} onChange={changeRules} />
        <SizeSelect value={size} min={MIN_SIZE} onChange={newGame} />
      </div>
      <div className={styles.gameChoices}>
        <Select
          label={t('play.opponent')}
          value={opponent?.side ?? 'two'}
          options={PLAYERS.map((id) => [id, t(`play.players.${id}`)])}
          onChange={choosePlayers}
        />
        {opponent && (
          <Select
            label={t('play.level')}
            value={opponent.level}
            options={LEVELS.map((level) => [level, t(`match.level.${level}`)])}
            onChange={(level) => analysePage.step({ opponent: { ...opponent, level } })}
          />
        )}
      </div>
    </section>
  );
}
