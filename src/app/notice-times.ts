/** The milliseconds for which a notice is shown. */
export const NOTICE_TIMES = { plain: 6000, withAction: 12_000 };
