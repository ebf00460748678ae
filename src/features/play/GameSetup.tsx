import { useState, type JSX, type ReactNode } from 'react';
import { opponentOf } from '../../core/board/piece';
import { LONGEST_NAME } from '../../core/school/names';
import type { Match } from '../../core/game/match';
import type { Problem } from '../../core/problem';
import { startingPosition } from '../../core/rules/layout';
import { LEVELS, levelOptions, sitsAsBlack } from '../../draughts/match/opponent';
import { RulesButton, RulesQuestion } from '../../draughts/rules/RulesChoice';
import { useT } from '../../i18n/language';
import { useWorkersName } from '../../state/school/work';
import { Button } from '../../ui/controls/Button';
import { Form } from '../../ui/controls/Form';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { Segments } from '../../ui/controls/Segments';
import { TextField } from '../../ui/controls/TextField';
import { begin } from './actions';
import { playPage, type PlayPage } from './page';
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
  const [level, setLevel] = useState(page.opponent?.level ?? 1);
  const [side, setSide] = useState(opponentOf(page.opponent?.side ?? 'black'));
  const [names, setNames] = useState(page.names);
  const [minutes, setMinutes] = useState(
    MINUTES.find((own) => 60_000 * Number(own) === page.clock?.allowed) ?? '0',
  );
  const name = useWorkersName();
  const isUnderWay = match.moves.length > 0 && !match.finish;
  const isAlone = against === 'dama';
  const opponent = isAlone ? { side: opponentOf(side), level } : undefined;

  const start = (): void =>
    begin({
      start: startingPosition(rules),
      names: isAlone ? { white: '', black: '', [side]: name } : names,
      opponent,
      allowed: 60_000 * Number(minutes),
      isFlipped: sitsAsBlack(opponent),
      aim: undefined,
      lesson: undefined,
    });

  return (
    <Form className={`card stack ${styles.setup}`} onSubmit={start}>
      <ProblemAlert problem={problem} />
      <div className="spread wraps">
        <h2 className="headline">{t('play.new')}</h2>
        {isUnderWay && (
          <Button onClick={() => playPage.edit({ view: 'board' })}>{t('match.resume')}</Button>
        )}
      </div>
      <RulesQuestion onChosen={setRules} />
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
          <Choice label={t('match.strength')}>
            <Segments
              label={t('match.strength')}
              options={levelOptions(t).map(([own, label]) => [String(own), label])}
              value={String(level)}
              onChange={(own) => setLevel(LEVELS[Number(own) - 1]!)}
            />
          </Choice>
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
      <RulesButton rules={rules} onChosen={setRules} />
      <Button main primary type="submit">
        {t('pupil.start')}
      </Button>
    </Form>
  );
}
