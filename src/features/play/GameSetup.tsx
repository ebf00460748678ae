import { useState, type JSX, type ReactNode } from 'react';
import { opponentOf } from '../../core/board/piece';
import { LONGEST_NAME } from '../../core/school/names';
import type { Match } from '../../core/game/match';
import type { Problem } from '../../core/problem';
import { startingPosition } from '../../core/rules/layout';
import { sitsAsBlack } from '../../draughts/match/opponent';
import { RulesButton } from '../../draughts/rules/RulesChoice';
import { useT } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Form } from '../../ui/controls/Form';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { Segments } from '../../ui/controls/Segments';
import { TextField } from '../../ui/controls/TextField';
import { begin } from './actions';
import { playPage, type PlayPage } from './page';
import { useIsChildsTab } from '../../state/routing/visitor';
import { Rivals } from './Rivals';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { navigate } from '../../state/routing/address';
import { makeHash } from '../../core/notation/link';
import { chooseRules } from '../../state/storage/settings';
import type { RulesId } from '../../core/board/rule-sets';
import styles from './setup.module.css';

const MINUTES = ['0', '3', '5', '10'] as const;
const SIDES = ['white', 'black'] as const;

function Choice({ label, children }: { label: string; children: ReactNode }): JSX.Element {
  return (
    <div className="field">
      <span className={styles.label} aria-hidden>
        {label}
      </span>
      {children}
    </div>
  );
}

/** Who plays, and under which rules. It opens with the choices of the last game. */
export function GameSetup({
  page,
  match,
  problem,
}: {
  page: PlayPage;
  match: Match;
  problem: Problem | undefined;
}): JSX.Element {
  const [rules, setRules] = useState(match.start.rules);
  const t = useT(rules);
  const [against, setAgainst] = useState<'two' | 'dama'>(page.opponent ? 'dama' : 'two');
  const [who, setWho] = useState(page.opponent?.who ?? 'chick');
  const [side, setSide] = useState(opponentOf(page.opponent?.side ?? 'black'));
  const [names, setNames] = useState(page.names);
  const [minutes, setMinutes] = useState(
    MINUTES.find((own) => 60_000 * Number(own) === page.clock?.allowed) ?? '0',
  );
  const isChilds = useIsChildsTab();
  const isUnderWay = match.moves.length > 0 && !match.finish;
  const isAlone = against === 'dama';
  const opponent = isAlone ? { side: opponentOf(side), who } : undefined;

  function changeRules(chosen: RulesId): void {
    chooseRules(chosen);
    setRules(chosen);
  }
  const start = (): void =>
    begin({
      start: startingPosition(rules),
      names: isAlone ? { white: '', black: '' } : names,
      opponent,
      allowed: 60_000 * Number(minutes),
      isFlipped: sitsAsBlack(opponent),
      aim: undefined,
      lesson: undefined,
    });

  return (
    <Form className={`card stack ${styles.setup}`} onSubmit={start}>
      {isChilds && (
        <PupilBar title={t('screen.game')} onLeave={() => navigate(makeHash('learn', { rules }))} />
      )}
      <ProblemAlert problem={problem} />
      <div className="spread wraps">
        <h2 className="headline">{t('play.new')}</h2>
        {isUnderWay && (
          <Button onClick={() => playPage.edit({ view: 'board' })}>{t('match.resume')}</Button>
        )}
      </div>
      <Segments
        label={t('play.opponent')}
        options={[
          ['two', t('play.players.two')],
          ['dama', t('course.againstDama')],
        ]}
        value={against}
        onChange={setAgainst}
      />
      {isAlone ? (
        <>
          <Rivals rules={rules} value={who} onChange={setWho} />
          <Choice label={t('match.yourSide')}>
            <Segments
              label={t('match.yourSide')}
              options={SIDES.map((own) => [own, t(`seat.${own}`)])}
              value={side}
              onChange={setSide}
            />
          </Choice>
        </>
      ) : (
        <div className="pair">
          {SIDES.map((own) => (
            <TextField
              key={own}
              label={t(`match.name.${own}`)}
              value={names[own]}
              limit={LONGEST_NAME}
              onChange={(typed) => setNames({ ...names, [own]: typed })}
            />
          ))}
        </div>
      )}
      <Choice label={t('match.clock')}>
        <Segments
          label={t('match.clock')}
          options={MINUTES.map((own) => [
            own,
            own === '0' ? t('match.noClock') : t('match.minutes', { number: Number(own) }),
          ])}
          value={minutes}
          onChange={setMinutes}
        />
      </Choice>
      {!isChilds && <RulesButton rules={rules} onChosen={changeRules} />}
      <Button main primary type="submit">
        {t('pupil.start')}
      </Button>
    </Form>
  );
}
