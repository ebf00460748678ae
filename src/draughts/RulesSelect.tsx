import type { JSX } from 'react';
import { RULES_IDS, type RulesId } from '../core/board/rule-sets';
import { useT } from '../i18n/language';
import { Select } from '../ui/controls/fields';

export function RulesSelect({
  value,
  onChange,
  label,
  labelled = false,
}: {
  value: RulesId;
  onChange: (rules: RulesId) => void;
  label?: string;
  labelled?: boolean;
}): JSX.Element {
  const t = useT();
  return (
    <Select
      label={label ?? t('setup.rules')}
      labelled={labelled}
      face={label || labelled ? undefined : t('setup.rulesAre', { rules: t(`rules.${value}`) })}
      value={value}
      options={RULES_IDS.map((id) => [id, t(`rules.${id}`)])}
      onChange={onChange}
    />
  );
}
