import type { JSX } from 'react';
import { MIN_SIZE } from '../../core/board/position';
import { RULE_SETS, type RulesId } from '../../core/board/rule-sets';
import { LEGACY_ENCODINGS } from '../../core/reader/encoding';
import type { RulesTold } from '../../core/reader/reading';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { describeRulesTold } from '../../i18n/problems';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { currentBoard, readFile, type Offer } from './offer';
import styles from './import.module.css';

interface ChoicesProps {
  readonly offer: Offer;
  readonly told: RulesTold | undefined;
  readonly onChange: (offer: Offer) => void;
}

/** What a text may leave open: its rules, its board's size and its encoding. */
export function Choices({ offer, told, onChange }: ChoicesProps): JSX.Element {
  const t = useT();
  const board = currentBoard();
  const { legacy } = offer;
  const known = offer.rules ?? told?.chosen;
  const choose = (rules: RulesId): void => onChange({ ...offer, rules, size: undefined });
  return (
    <>
      <div className={`row is-bottom ${styles.importChoices}`}>
        <RulesSelect
          labelled
          label={t('import.rules')}
          value={told && !known ? undefined : (known ?? board.rules)}
          onChange={choose}
        />
        <SizeSelect
          labelled
          value={offer.size ?? (known ? RULE_SETS[known].size : board.size)}
          min={MIN_SIZE}
          onChange={(size) => onChange({ ...offer, size })}
        />
        {legacy && (
          <Select
            labelled
            label={t('import.encoding')}
            value={legacy.encoding}
            options={LEGACY_ENCODINGS.map((id) => [id, t(`import.${id}`)])}
            onChange={(encoding) =>
              void readFile(legacy.file, encoding).then((read) => onChange({ ...offer, ...read }))
            }
          />
        )}
      </div>
      {told && (
        <div
          className={`note stack ${styles.importNotes}`}
          aria-live="polite"
          data-question={!told.chosen || undefined}
        >
          <p>{describeRulesTold(t, told)}</p>
          {!told.chosen && (
            <div className="row">
              {told.rules.map((rules) => (
                <Button key={rules} onClick={() => choose(rules)}>
                  {t(`rules.${rules}`)}
                </Button>
              ))}
            </div>
          )}
        </div>
      )}
    </>
  );
}
