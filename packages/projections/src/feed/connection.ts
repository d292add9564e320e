// All contact with the NATS client is in this file.
import { readFileSync } from 'node:fs'
import { connect, credsAuthenticator, headers, type NatsConnection, NatsError, StorageType } from 'nats'

export interface NatsSettings {
  /** nats:// or tls://. The first one's user and password, or token, are used for all. */
  urls: string[]
  stream: string
  credsFile: string | undefined
  caFile: string | undefined
  certFile?: string
  keyFile?: string
}

export interface Message {
  subject: string
  id: string
  body: string
}

/** One connection to the stream. After any failure it is of no more use. */
export interface Stream {
  /** The number of the last message that the stream ever took, and that message if it still has it. */
  end(): Promise<{ sequence: number; body: string | undefined; mostBytes: number }>
  /** Stores a message only as the one after `sequence`. Gives false if the stream has had it already. */
  append(message: Message, sequence: number): Promise<boolean>
  /** Rejects when the connection is lost. */
  lost: Promise<never>
  close(): Promise<void>
}

export const subjectsOf = (stream: string): string => `${stream.toLowerCase()}.events`

const TIMEOUT_MS = 5000
const [NO_STREAM, NO_MESSAGE] = [10_059, 10_037]

const absent = (code: number) => (error: unknown) => {
  if (error instanceof NatsError && error.api_error?.err_code === code) return undefined
  throw error
}

/** The client's own messages are bare codes. */
export function explain(error: unknown): string {
  if (!(error instanceof NatsError)) return error instanceof Error ? error.message : String(error)
  if (error.api_error) return error.api_error.description
  if (error.code === '503') return 'Nothing answers for the stream. Is JetStream enabled?'
  if (error.code === 'SERVER_OPT_NA') return 'TLS is asked for, and the NATS server does not offer it'
  return [error.message, error.chainedError?.message].filter(Boolean).join(': ')
}

function connectTo({ urls, credsFile, caFile, certFile, keyFile }: NatsSettings): Promise<NatsConnection> {
  const servers = urls.map((url) => new URL(url))
  const [user, pass] = [servers[0]?.username, servers[0]?.password].map((part) =>
    part ? decodeURIComponent(part) : undefined,
  )
  const needsTls = servers.some(({ protocol }) => protocol === 'tls:') || Boolean(caFile ?? certFile)
  return connect({
    name: 'throughline',
    servers: servers.map(({ host }) => host),
    ...(pass === undefined ? { token: user } : { user, pass }),
    ...(credsFile && { authenticator: credsAuthenticator(readFileSync(credsFile)) }),
    ...(needsTls && { tls: { caFile, certFile, keyFile } }),
    // The feed reconnects itself, since it must first learn what the stream has.
    reconnect: false,
    noEcho: true,
    // No connection goes to a server that the operator has not named.
    ignoreClusterUpdates: true,
    timeout: TIMEOUT_MS,
    pingInterval: 2 * TIMEOUT_MS,
    noAsyncTraces: true,
  })
}

/** One connection, by which a node tells the others that the log has grown. After any failure it is of no more use. */
export interface Bell {
  ring(): void
  closed: Promise<unknown>
  close(): Promise<void>
}

export async function openBell(nats: NatsSettings, onRing: () => void): Promise<Bell> {
  const connection = await connectTo(nats)
  const subject = `${nats.stream.toLowerCase()}.wake`
  connection.subscribe(subject, { callback: (error) => (error ? void connection.close() : onRing()) })
  return {
    ring() {
      if (!connection.isClosed()) connection.publish(subject)
    },
    closed: connection.closed(),
    close: () => connection.close(),
  }
}

export async function openStream(nats: NatsSettings): Promise<Stream> {
  const { stream } = nats
  const connection = await connectTo(nats)
  const lost = connection
    .closed()
    .then((error) => Promise.reject(error ?? new Error('The connection was closed')))
  lost.catch(() => undefined)
  const client = connection.jetstream({ timeout: TIMEOUT_MS })

  return {
    async end() {
      const { streams } = await connection.jetstreamManager({ timeout: TIMEOUT_MS, checkAPI: false })
      const { state, config } =
        (await streams.info(stream).catch(absent(NO_STREAM))) ??
        (await streams.add({
          name: stream,
          subjects: [`${subjectsOf(stream)}.>`],
          storage: StorageType.File,
        }))
      const sequence = state.last_seq
      const last =
        state.messages > 0
          ? await streams.getMessage(stream, { seq: sequence }).catch(absent(NO_MESSAGE))
          : undefined
      const limits = [connection.info?.max_payload ?? 0, config.max_msg_size].filter((limit) => limit > 0)
      return { sequence, body: last?.string(), mostBytes: Math.min(...limits) }
    },
    async append({ subject, id, body }, sequence) {
      const sent = headers()
      sent.set('Content-Type', 'application/cloudevents+json')
      const { duplicate } = await client.publish(subject, body, {
        msgID: id,
        headers: sent,
        expect: { streamName: stream, lastSequence: sequence },
      })
      return !duplicate
    },
    lost,
    close: () => connection.close(),
  }
}
