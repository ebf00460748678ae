export const tidyName = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ');

/** "ana" and "Ana " are one pupil. */
export const nameKey = (name: string): string => tidyName(name).toLowerCase();
