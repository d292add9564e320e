/** `4:05`, `1:04:05`, `00:00:04,500` or the unpadded `0:0:4.5` of Teams, as part of a pattern. */
export const CLOCK = String.raw`\d{1,3}:(?:\d{1,2}:\d{1,2}|\d\d)(?:[.,]\d{1,7})?`

export const secondOf = (clock: string): number =>
  clock.split(':').reduce((seconds, part) => seconds * 60 + Number.parseInt(part, 10), 0)
