// Numbers, and numbers in words.

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {number | bigint} number */
export const grouped = (number) => number.toLocaleString("en");

/** As in `1 clue` or `2,000 clues`. @param {number | bigint} number @param {string} noun */
export const counted = (number, noun) => `${grouped(number)} ${noun}${`${number}` === "1" ? "" : "s"}`;

/** A share out of 100. Rounding never makes it look impossible or certain. @param {number} share */
export function percent(share, digits = 0) {
  const [value, least] = [100 * share, 10 ** -digits];
  if (value > 0 && value < least / 2) return `<${least.toFixed(digits)}`;
  if (value < 100 && value >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}`;
  return value.toFixed(digits);
}
