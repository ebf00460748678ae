import { Fragment, type JSX } from 'react';

/** Words with a number that may not fit on a line. It breaks between its groups of digits. */
export const LongNumber = ({ children }: { children: string }): JSX.Element[] =>
  children.split(/(?<=\d\D)(?=\d{3})/).map((group, i) => (
    <Fragment key={i}>
      {group}
      <wbr />
    </Fragment>
  ));
