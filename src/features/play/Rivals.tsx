import type { JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { CHARACTERS, type Character } from '../../core/player/cast';
import { Face } from '../../draughts/art/Face';
import { useT } from '../../i18n/language';
import { useTrail } from '../../state/school/work';
import { Icon } from '../../ui/controls/Icon';
import styles from './setup.module.css';

interface RivalsProps {
  readonly rules: RulesId;
  readonly value: Character;
  readonly onChange: (who: Character) => void;
}

/** The opponents in order of strength, with a tick on those who were beaten. */
export function Rivals({ rules, value, onChange }: RivalsProps): JSX.Element {
  const [t, { beaten }] = [useT(rules), useTrail(rules)];
  return (
    <div className={styles.rivals}>
      <div role="group" aria-label={t('match.strength')}>
        {CHARACTERS.map((who) => (
          <button
            key={who}
            type="button"
            aria-pressed={who === value}
            aria-description={beaten.includes(who) ? t('character.beaten') : undefined}
            onClick={() => onChange(who)}
          >
            <Face who={who} mood={who === value ? 'glad' : 'calm'} />
            {t(`character.${who}`)}
            {beaten.includes(who) && <Icon name="check" />}
          </button>
        ))}
      </div>
      <p aria-live="polite">
        <strong>
          {t('character.strength', {
            number: CHARACTERS.indexOf(value) + 1,
            total: CHARACTERS.length,
          })}
        </strong>{' '}
        {t(`character.${value}.habit`)}
      </p>
    </div>
  );
}
