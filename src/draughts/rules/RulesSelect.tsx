import type { JSX } from 'react';
import { RULE_SETS, RULES_IDS, type RulesId } from '../../core/board/rule-sets';
import { useT } from '../../i18n/language';
import { Select } from '../../ui/controls/fields';

export function RulesSelect({
  value,
  onChange,
  label,
  labelled = false,
  size,
}: {
  /** Missing while the user has yet to choose. */
  value: RulesId | undefined;
  onChange: (rules: RulesId) => void;
  label?: string;
  labelled?: boolean;
  /** Offers only the rules that are played on such a board. */
  size?: number;
}): JSX.Element {
  const t = useT();
  return (
    <Select<RulesId | ''>
      label={label ?? t('setup.rules')}
      labelled={labelled}
      face={
        label || labelled || !value
          ? undefined
          : t('setup.rulesAre', { rules: t(`rules.${value}`) })
      }
      value={value ?? ''}
      options={[
        ...(value ? [] : [['', '—'] as const]),
        ...RULES_IDS.filter((id) => !size || RULE_SETS[id].size === size).map(
          (id) => [id, t(`rules.${id}`)] as const,
        ),
      ]}
      onChange={(id) => id && onChange(id)}
    />
  );
}
