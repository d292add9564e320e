import { randomUUID } from 'node:crypto'
import { Type } from '@sinclair/typebox'
import {
  type Caller,
  Choice,
  draft,
  isoTime,
  notFound,
  parseInput,
  Refusal,
  type Scope,
  SCOPES,
  Strict,
  Text,
} from '@throughline/events'
import { requireUser } from '../accounts/users.ts'
import { authorize } from '../callers.ts'
import { type Auth, DAY } from '../context.ts'
import { hashOf, newSecret } from '../secrets.ts'
import { roleOf } from '../workspaces/queries.ts'
import { allowedTo } from '../workspaces/rules.ts'

const NewToken = Strict({
  name: Type.Optional(Text(100)),
  scopes: Type.Array(Choice(SCOPES), { minItems: 1 }),
  days: Type.Optional(Type.Integer({ minimum: 1, maximum: 90 })),
})

export interface ServiceToken {
  token: string
  grantId: string
  scopes: Scope[]
  expiresAt: string
}

/** Makes a grant for a member that needs no login. Only the operator may make one for someone else. */
export async function createServiceToken(
  { store, settings }: Auth,
  caller: Caller,
  email: string,
  input: unknown,
): Promise<ServiceToken> {
  const { name = 'Service token', scopes: asked, days = 30 } = parseInput(NewToken, input)
  return store.execute((db, now) => {
    const { actor, workspaceId } = authorize(settings, db, caller, 'workspace:read', now)
    const { userId, disabled } = requireUser(db, email)
    if (actor.kind !== 'operator' && (actor.kind !== 'user' || actor.userId !== userId)) {
      throw new Refusal(403, 'A service token is made by its own user, while signed in')
    }
    if (disabled === 1) {
      throw new Refusal(409, `The account ${email} is disabled`, {
        hint: 'Enable it with "throughline user enable".',
      })
    }
    const role = roleOf(db, workspaceId, userId)
    if (!role) throw notFound(`Member ${email}`, 'Add them with "throughline member set".')
    const scopes = allowedTo(role, asked)
    const beyond = asked.find((scope) => !scopes.includes(scope))
    if (beyond) {
      throw new Refusal(403, `The ${role} role does not allow ${beyond}`, {
        hint: `It allows: ${allowedTo(role, SCOPES).join(', ')}.`,
      })
    }

    const token = newSecret('service')
    const grant = { grantId: randomUUID(), scopes, expiresAt: isoTime(now + days * DAY) }
    const payloads = { label: { name }, credential: { access: hashOf(token) } }
    return {
      events: [draft(caller, 'grant.issued', { ...grant, userId }, payloads)],
      result: { token, ...grant },
    }
  })
}
