import type { EventType } from '@throughline/events'
import { type Entry, isRefusal } from '../trail/entries.ts'
import type { Names } from './names.ts'

const OCSF_VERSION = '1.8.0'

const IDENTITY = { category_uid: 3, category_name: 'Identity & Access Management' }
const CLASSES = {
  account: { class_uid: 3001, class_name: 'Account Change', ...IDENTITY },
  authentication: { class_uid: 3002, class_name: 'Authentication', ...IDENTITY },
  access: { class_uid: 3005, class_name: 'User Access Management', ...IDENTITY },
  api: {
    class_uid: 6003,
    class_name: 'API Activity',
    category_uid: 6,
    category_name: 'Application Activity',
  },
}

type Activity = readonly [keyof typeof CLASSES, id: number, name: string]

const LOGON: Activity = ['authentication', 1, 'Logon']
const ASSIGN: Activity = ['access', 1, 'Assign Privileges']
const REVOKE: Activity = ['access', 2, 'Revoke Privileges']
const READ: Activity = ['api', 2, 'Read']

const ACTIVITIES: Partial<Record<EventType, Activity>> = {
  'user.added': ['account', 1, 'Create'],
  'user.enabled': ['account', 2, 'Enable'],
  'password.changed': ['account', 3, 'Password Change'],
  'user.disabled': ['account', 5, 'Disable'],
  'user.erased': ['account', 6, 'Delete'],
  'session.started': LOGON,
  'sign-in.failed': LOGON,
  'code.redeemed': LOGON,
  'session.ended': ['authentication', 2, 'Logoff'],
  'token.refreshed': ['authentication', 5, 'Service Ticket Renew'],
  'role.assigned': ASSIGN,
  'grant.issued': ASSIGN,
  'member.removed': REVOKE,
  'grant.revoked': REVOKE,
  'access.recorded': READ,
  'audit.exported': READ,
  'backup.begun': READ,
}

function activityOf({ event: { type }, what, caller }: Entry): Activity {
  // What is refused may have been meant as a write.
  if (caller !== undefined)
    return /^(?:get_|list_|search_|query_|tools\/|console\.\w+$)/.test(what) ? READ : ['api', 99, what]
  if (/\.(?:deleted|removed|erased|withdrawn|abandoned)$/.test(type))
    return ACTIVITIES[type] ?? ['api', 4, 'Delete']
  const creates =
    /\.(?:created|added|started|recorded|published|saved|written|issued|registered|offered|enrolled)$/.test(
      type,
    )
  return ACTIVITIES[type] ?? (creates ? ['api', 1, 'Create'] : ['api', 3, 'Update'])
}

/** The schema admits fewer addresses than exist. Another goes in as the user's name alone. */
const OCSF_EMAIL = /^[\w!#$%&'*+/=?^`{|}~.-]+@[a-z\d-]+\.[a-z\d.-]+$/i

function userOf(names: Names, uid: string | undefined): object | undefined {
  if (uid === undefined) return undefined
  const { name, email } = names.user(uid) ?? {}
  return {
    uid,
    name: email ?? undefined,
    full_name: name ?? undefined,
    email_addr: OCSF_EMAIL.test(email ?? '') ? email : undefined,
  }
}

function ocsfEvent(entry: Entry, hash: string, names: Names, version: string): object {
  const { event, index, time, caller, what, status, ids } = entry
  const [kind, activity_id, activity_name] = activityOf(entry)
  const { kind: acting, userId, grantId, clientId, client } = names.actorOf(entry)
  const data: { userId?: string; grantId?: string; role?: string; scopes?: string[] } =
    caller === undefined && kind !== 'api' ? Object.fromEntries(Object.entries(event.data)) : {}
  const granted = data.grantId === undefined ? undefined : names.actorOf({ caller: data.grantId })
  const user = userOf(names, data.userId ?? granted?.userId ?? userId)
  const service = { name: 'Throughline' }
  const particular = {
    account: () => ({ user }),
    authentication: () => ({ user, service }),
    access: () => ({
      user,
      privileges: data.scopes ?? [data.role ?? (granted ? 'connection' : 'membership')],
      resources: [
        {
          type: granted ? 'connection' : 'workspace',
          uid: data.grantId ?? event.workspaceId,
          name: granted?.client ?? undefined,
        },
      ],
    }),
    // No network address is on record, so the source is the connection, or the kind of actor.
    api: () => ({
      api: { operation: what, service },
      src_endpoint: { uid: grantId, name: client ?? acting },
      resources: ids.length > 0 ? ids.map((uid) => ({ uid })) : undefined,
    }),
  }
  const failed = isRefusal(entry)
  return {
    ...CLASSES[kind],
    activity_id,
    activity_name,
    type_uid: CLASSES[kind].class_uid * 100 + activity_id,
    time: Date.parse(time),
    message: what,
    severity_id: failed ? 2 : 1,
    severity: failed ? 'Low' : 'Informational',
    status_id: failed ? 2 : 1,
    status: failed ? 'Failure' : 'Success',
    status_code: status?.toString(),
    actor: {
      user: userOf(names, userId),
      session: grantId && { uid: grantId },
      app_uid: clientId,
      app_name: client ?? (userId ? undefined : acting),
    },
    ...particular[kind](),
    metadata: {
      version: OCSF_VERSION,
      product: { name: 'Throughline', vendor_name: 'Throughline', version },
      uid: `${hash}-${index}`,
      event_code: event.type,
      tenant_uid: event.workspaceId ?? undefined,
      logged_time: Date.parse(event.time),
    },
    unmapped: {
      position: event.position,
      ...(caller === undefined && {
        data: event.data,
        payloads: Object.keys(event.payloads).length > 0 ? event.payloads : undefined,
      }),
    },
  }
}

export const ocsfLines = (entries: readonly Entry[], hash: string, names: Names, version: string): string =>
  entries.map((entry) => `${JSON.stringify(ocsfEvent(entry, hash, names, version))}\n`).join('')
