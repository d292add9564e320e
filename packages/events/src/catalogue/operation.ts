import { Count, Digest, Choice } from '../values.ts'
import { installationEvent, NoPayloads } from './define.ts'

export const operationEvents = {
  'backup.begun': installationEvent(
    'The operator began a backup, which holds at least the events up to this one.',
    {},
    NoPayloads,
  ),
  'log.resumed': installationEvent(
    'A readiness check found that the log takes writes again, after it had failed to.',
    {},
    NoPayloads,
  ),
  'log.restored': installationEvent(
    'The log was restored from a backup that ends at `position`. Every session and invitation ended. What had been taken away since is repeated next, as far as `repeatedFrom` knew of it.',
    { position: Count, hash: Digest, repeatedFrom: Choice(['log', 'export', 'nothing']) },
    NoPayloads,
  ),
}
