const CLOSED =
  /^[^\p{L}]{0,4}(?:closed|done|fixed|resolved|completed?|shipped|released|implemented|won['’]?t ?(?:fix|do)|will not (?:fix|do)|rejected|declined|cancell?ed|duplicate|obsolete)\b/iu
const STATED = /(?:^|[|·(]|[.;,] ) ?status(?: ?[:=]| [-–—]|\n) ?([^\n]{1,30})/imu

/** For a place that can hold nothing but a status, such as a cell of a status column. */
export const saysClosed = (value: string): boolean => CLOSED.test(value.normalize('NFKC'))

/** Whether `Status: done` or the like says closed. Undefined if the text states no status. */
export function statedClosed(text: string): boolean | undefined {
  const [, value] = STATED.exec(text) ?? []
  return value === undefined ? undefined : saysClosed(value)
}
