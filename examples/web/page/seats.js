// Who plays. A seat is a person's name, or bot1 to bot5, as in the records of the `deskovky` command.

export const LEVELS = [1, 2, 3, 4, 5];

/**
 * The computer's level, or 0 for a person.
 * @param {string | undefined} seat
 */
export function levelOf(seat) {
  const found = /^bot([1-5])?$/i.exec(seat ?? "");
  return found ? Number(found[1] ?? 3) : 0;
}
