import { useState, type JSX } from 'react';
import {
  DEFAULT_RULES,
  RULE_SETS,
  RULES_IDS,
  type RuleSet,
  type RulesId,
} from '../../core/board/rule-sets';
import { startingPosition } from '../../core/rules/layout';
import { sortedBy } from '../../core/tasks/random';
import { useLanguage, useT } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Segments } from '../../ui/controls/Segments';
import { IdeaPicture } from '../view/PositionPicture';
import styles from './RulesDialog.module.css';

/** What anyone who has played can say of their game. */
const QUESTIONS = {
  board: { answers: ['8', '10', '12'], of: ({ size }: RuleSet) => String(size) },
  backward: {
    answers: ['yes', 'no'],
    of: (rules: RuleSet) => (rules.menCaptureBackward ? 'yes' : 'no'),
  },
  flies: { answers: ['yes', 'no'], of: ({ kings }: RuleSet) => (kings === 'short' ? 'no' : 'yes') },
} as const;

const ASKED = ['board', 'backward', 'flies'] as const;

/** The most widely played come first. */
const LEADING: readonly RulesId[] = ['international', 'english', 'russian', 'brazilian'];
const ORDER = [
  ...LEADING,
  ...RULES_IDS.filter((id) => !LEADING.includes(id) && id !== DEFAULT_RULES),
  DEFAULT_RULES,
];

/** The game that most who speak a language play. It heads the list, and is never chosen for them. */
const AT_HOME: Readonly<Record<string, RulesId>> = {
  cs: 'czech',
  es: 'spanish',
  it: 'italian',
  'pt-PT': 'portuguese',
  ru: 'russian',
};

export default function RulesDialog({
  onChoose,
  onClose,
}: {
  onChoose: (rules: RulesId) => void;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const [given, give] = useState({ board: '', backward: '', flies: '' });
  const home = AT_HOME[useLanguage().language];
  const fitting = sortedBy(ORDER, (id) => Number(id !== home)).filter((id) =>
    ASKED.every((asked) => [QUESTIONS[asked].of(RULE_SETS[id]), ''].includes(given[asked])),
  );
  const worded = (answer: string): string =>
    answer === 'yes' || answer === 'no' ? t(`reply.${answer}`) : `${answer}\u00a0×\u00a0${answer}`;
  return (
    <Dialog title={t('welcome.question')} onClose={onClose}>
      <p className="muted">{t('which.how')}</p>
      {ASKED.map((asked) => (
        <div key={asked} className={styles.asked}>
          <span aria-hidden>{t(`which.${asked}`)}</span>
          <Segments
            label={t(`which.${asked}`)}
            options={[
              ...QUESTIONS[asked].answers.map((answer) => [answer, worded(answer)] as const),
              ['', t('which.unsure')],
            ]}
            value={given[asked]}
            onChange={(answer) => give({ ...given, [asked]: answer })}
          />
        </div>
      ))}
      <p role="status" className="muted">
        {t('which.fitting', { count: fitting.length })}
      </p>
      <ul className={styles.choices}>
        {fitting.map((id) => (
          <li key={id}>
            <Button onClick={() => onChoose(id)}>
              <IdeaPicture position={startingPosition(id)} line={[]} />
              <span>
                <strong>{t(`rules.${id}`)}</strong>{' '}
                <small className="muted">{t(`where.${id}`)}</small>
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
