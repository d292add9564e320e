import { type Scope, SCOPES } from '@throughline/events'

/** The known scopes in a space-separated list (RFC 6749, section 3.3), in their fixed order. */
export function parseScopes(text: string, known: readonly Scope[] = SCOPES): Scope[] {
  const words = text.split(' ')
  return known.filter((scope) => words.includes(scope))
}
