import { type LogRecord, unseal } from '@throughline/event-log'
import type { Message } from './connection.ts'

export interface Addressing {
  /** The installation's public URL. */
  source: string
  subjects: string
  slugOf(workspaceId: string): string
  mostBytes: number
}

const ROOM_FOR_HEADERS = 512

/** An event's envelope as a CloudEvent (version 1.0, structured mode). */
export function messageOf(record: LogRecord, { source, subjects, slugOf, mostBytes }: Addressing): Message {
  const { position, type, version, time, workspaceId, actor, data } = unseal(record)
  // No slug has an underscore.
  const workspace = workspaceId === null ? '_' : slugOf(workspaceId)
  const bodyWith = (rest: object): string =>
    JSON.stringify({
      specversion: '1.0',
      id: record.hash,
      source,
      type: `throughline.${type}`,
      subject: workspaceId === null ? undefined : workspace,
      time,
      datacontenttype: 'application/json',
      data: { position, type, version, time, workspaceId, actor, ...rest },
    })
  const whole = bodyWith({ data })
  const body =
    Buffer.byteLength(whole) + ROOM_FOR_HEADERS <= mostBytes
      ? whole
      : bodyWith({ data: null, tooLarge: true })
  return { subject: `${subjects}.${workspace}.${type}`, id: record.hash, body }
}

/** The position and hash of the event in a message's body, if it is one of ours. */
export function checkpointIn(body: string): { position: number; hash: string } | undefined {
  try {
    const { id, data } = JSON.parse(body)
    return Number.isSafeInteger(data.position) ? { position: data.position, hash: String(id) } : undefined
  } catch {
    return undefined
  }
}
