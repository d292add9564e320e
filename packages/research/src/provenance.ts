import type { Provenance } from '@throughline/events'

/** The provenance of what rests on all of `parts`, or `otherwise` when it rests on none. */
export function combined(parts: readonly Provenance[], otherwise: Provenance): Provenance {
  const [first = otherwise] = parts
  return parts.every((part) => part === first) ? first : 'MIXED'
}
