import type { Person } from '@throughline/events'
import { isGeneric, nameKey } from './labels.ts'

const allOf = (one: string | undefined, other: string | undefined): string | undefined =>
  [...new Set([one, other].flatMap((values) => values?.split('; ') ?? []))].join('; ') || undefined

/** Everything known of someone, under the newer name. No earlier value is lost, since each must stay scrubbed. */
export function merged(known: Person, news: Person): Person {
  const name = isGeneric(news.name) && known.name !== '' ? known.name : news.name
  const others = [known.name, ...(known.aliases ?? []), ...(news.aliases ?? [])]
  const aliases = [...new Set(others.filter((other) => other !== '' && nameKey(other) !== nameKey(name)))]
  return {
    name,
    email: known.email ?? news.email,
    phone: allOf(known.phone, news.phone),
    company: allOf(known.company, news.company),
    aliases: aliases.length > 0 ? aliases : undefined,
    role: news.role ?? known.role,
    pseudonym: news.pseudonym ?? known.pseudonym,
  }
}
