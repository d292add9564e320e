// All contact with PostgreSQL's client is in this file.
import { Client, DatabaseError, type QueryResult, type QueryResultRow, TypeOverrides, types } from 'pg'
import type { DatabaseSettings } from '../home.ts'
import { LogUnavailable } from '../log.ts'

/** With a name, it is prepared once for each session. Without that or values, it may be several statements. */
export interface Query {
  name?: string
  text: string
  values?: unknown[]
}

/** One connection. Any failure closes it, which ends its transaction and frees its locks. */
export interface Session extends AsyncDisposable {
  name: string
  /** Gives the last statement's rows. It is sent at once, behind any that are still unanswered. */
  query<Row extends QueryResultRow>(query: Query, patienceMs?: number): Promise<Row[]>
  isOpen(): boolean
}

export function nameOf(...urls: string[]): string {
  const parsed = urls.map((url) => new URL(url))
  const hosts = parsed.map(({ host, searchParams }) => searchParams.get('host') ?? decodeURIComponent(host))
  return `PostgreSQL at ${hosts.join(',')}${parsed[0]?.pathname}`
}

const NUMBERS = new TypeOverrides()
NUMBERS.setTypeParser(types.builtins.INT8, Number)

/** What will not pass by itself: by the server's SQLSTATE, or else by the client's message. */
const MENDS: [RegExp, string][] = [
  [/^42501/, 'Make the role the owner of the database, or grant it CREATE on the schema.'],
  [/^3F/, "Create the schema that the role's search_path names."],
  [/^SASL.*password must be/, 'Put the password in THROUGHLINE_DATABASE_URL.'],
  [/^(?:28|3D|42|SASL)|support SSL|certificate|ENOENT/, 'Check THROUGHLINE_DATABASE_URL.'],
]

function faultOf(name: string, error: unknown): LogUnavailable {
  if (error instanceof LogUnavailable) return error
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error
  const message = cause instanceof Error ? cause.message : String(cause)
  const sign = cause instanceof DatabaseError ? (cause.code ?? '') : message
  const [, mend] = MENDS.find(([pattern]) => pattern.test(sign)) ?? []
  return mend
    ? new LogUnavailable('refused', `${name} cannot be used: ${message}. ${mend}`)
    : new LogUnavailable('away', `${name} is unavailable: ${message}`)
}

async function connectTo(url: string, timeoutMs: number): Promise<Session> {
  const name = nameOf(url)
  const client = new Client({
    connectionString: url,
    application_name: 'throughline',
    keepAlive: true,
    pipeline: true,
    types: NUMBERS,
  })
  let fault: LogUnavailable | undefined

  function fail(error: unknown): LogUnavailable {
    fault ??= faultOf(name, error)
    client.connection.stream.destroy()
    return fault
  }
  client.on('error', fail)
  // A commit whose wait for the standby was cancelled is reported as done, with only a warning.
  client.on('notice', ({ routine, message }) => routine === 'SyncRepWaitForLSN' && fail(new Error(message)))

  async function within<Result>(patienceMs: number, work: Promise<Result>): Promise<Result> {
    let isSettled = false
    // After a pause of this process's own, an answer that has arrived is read before the verdict.
    const timer = setTimeout(
      () => setImmediate(() => isSettled || fail(new Error(`no answer within ${patienceMs / 1000} s`))),
      patienceMs,
    )
    try {
      const result = await work
      if (fault) throw fault
      return result
    } catch (error) {
      throw fail(error)
    } finally {
      isSettled = true
      clearTimeout(timer)
    }
  }

  await within(timeoutMs, client.connect())
  return {
    name,
    async query<Row extends QueryResultRow>(query: Query, patienceMs = timeoutMs) {
      const results: QueryResult<Row> | QueryResult<Row>[] = await within(
        patienceMs,
        client.query<Row>(query),
      )
      return [results].flat().at(-1)?.rows ?? []
    },
    isOpen: () => !fault,
    async [Symbol.asyncDispose]() {
      if (!fault) await within(timeoutMs, client.end()).catch(() => undefined)
      fail(new Error('the connection was closed'))
    },
  }
}

// Without the probes, a machine that has vanished would keep its sessions and their locks for hours.
const prepare = (timeoutMs: number): Query => ({
  text: `
    SET default_transaction_isolation = 'read committed'; SET statement_timeout = 0;
    SET idle_in_transaction_session_timeout = ${timeoutMs}; SET lock_timeout = ${2 * timeoutMs};
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4; SET tcp_user_timeout = 30000;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') <> 'remote_apply';
    SELECT current_setting('transaction_read_only')::boolean AS "isStandby", current_setting('fsync')::boolean AS syncs,
      current_setting('server_encoding') AS encoding,
      EXISTS (SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query_start < now() - interval '${timeoutMs} ms') AS "isStuck"`,
})

async function primaryAt(url: string, timeoutMs: number): Promise<Session> {
  const session = await connectTo(url, timeoutMs).catch((error: unknown) => {
    throw faultOf(nameOf(url), error)
  })
  const [found] = await session.query<{
    isStandby: boolean
    syncs: boolean
    encoding: string
    isStuck: boolean
  }>(prepare(timeoutMs))
  // Each attempt would otherwise leave one more of the server's processes waiting for the standby.
  const passing = found?.isStandby ? 'is read-only' : found?.isStuck && 'is waiting for a synchronous standby'
  const lasting = !found?.syncs
    ? 'runs with fsync off, under which a power cut loses what was acknowledged. Turn it on.'
    : found.encoding !== 'UTF8' &&
      `has the encoding ${found.encoding}. Create the database with ENCODING 'UTF8'.`
  if (!passing && !lasting) return session
  await session[Symbol.asyncDispose]()
  throw new LogUnavailable(passing ? 'away' : 'refused', `${session.name} ${passing || lasting}`)
}

/** Asks all the servers at once, so that one that is silent delays nothing. */
export async function openSession({ urls, timeoutSeconds }: DatabaseSettings): Promise<Session> {
  const attempts = urls.map((url) => primaryAt(url, timeoutSeconds * 1000))
  const session = await Promise.any(attempts).catch(({ errors }: { errors: LogUnavailable[] }) => {
    throw (
      errors.find(({ reason }) => reason !== 'away') ??
      new LogUnavailable('away', errors.map(({ message }) => message).join('; '))
    )
  })
  for (const attempt of attempts)
    attempt
      .then((other) => (other === session ? undefined : other[Symbol.asyncDispose]()))
      .catch(() => undefined)
  return session
}
