/** Random letters and digits. `randomUUID` is missing on plain HTTP, which a school's own server may well use. */
export const newId = (length = 12): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (word) =>
    (word % 36).toString(36),
  ).join('');
