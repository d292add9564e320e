import type { TObject, TProperties, TSchema } from '@sinclair/typebox'
import { Strict } from '../values.ts'

export interface Definition<Level, Data extends TSchema, Payloads extends TSchema> {
  level: Level
  version: number
  description: string
  /** Permanent: ids, states, counts and keyed hashes. Never anything that a person wrote. */
  data: Data
  /** Erasable, by id. The id `credential` is kept for secrets' hashes. */
  payloads: Payloads
}

export const NoPayloads = Strict({})

const definer =
  <Level>(level: Level) =>
  <Data extends TProperties, Payloads extends TSchema>(
    description: string,
    data: Data,
    payloads: Payloads,
  ): Definition<Level, TObject<Data>, Payloads> => ({
    level,
    version: 1,
    description,
    data: Strict(data),
    payloads,
  })

export const installationEvent = definer<'installation'>('installation')
export const workspaceEvent = definer<'workspace'>('workspace')
/** An event of one workspace, or of the installation. */
export const eitherEvent = definer<'either'>('either')
