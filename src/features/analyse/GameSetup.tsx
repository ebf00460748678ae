import type { JSX } from 'react';
import { MIN_SIZE, type Position } from '../../core/board/position';
import { newOpponent, sitsAsBlack } from '../../draughts/match/opponent';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { Select } from '../../ui/controls/fields';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { changeRules, newGame } from './actions';
import { analysePage, type AnalysePage } from './page';
import { CHARACTERS } from '../../core/player/cast';
import styles from './analyse.module.css';

const PLAYERS = ['two', 'black', 'white'] as const;

function choosePlayers(side: (typeof PLAYERS)[number]): void {
  if (side === 'two') return analysePage.step({ opponent: undefined });
  const opponent = newOpponent({ side, who: analysePage.now().opponent?.who ?? 'hare' });
  analysePage.step({ opponent, isFlipped: sitsAsBlack(opponent), hand: [] });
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
            value={opponent.who}
            options={CHARACTERS.map((who, i) => [who, `${i + 1}. ${t(`character.${who}`)}`])}
            onChange={(who) => analysePage.step({ opponent: { ...opponent, who } })}
          />
        )}
      </div>
    </section>
  );
}
