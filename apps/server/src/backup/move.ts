import { type Checkpoint, hasOwnLog, moveLog } from '@throughline/event-log'
import { Refusal } from '@throughline/events'
import { shareFeed } from '@throughline/projections'
import { hasOtherSecret, openInstallation, secretFileIn } from '../installation.ts'
import type { Settings } from '../settings.ts'

/** No event changes, so the folder's other files stay good, and it becomes the first node's. */
export async function moveToPostgres(settings: Settings, confirm: () => Promise<void>): Promise<Checkpoint> {
  const { dataDir, database } = settings
  if (!database)
    throw new Refusal(400, 'THROUGHLINE_DATABASE_URL is not set', { hint: 'Set it to an empty database.' })
  if (!hasOwnLog(dataDir))
    throw new Refusal(404, `There is no log in ${dataDir}`, {
      hint: "Unless it has been moved already, set THROUGHLINE_DATA_DIR to the installation's data folder.",
    })
  if (hasOtherSecret(settings))
    throw new Refusal(400, "THROUGHLINE_SECRET is not this installation's secret", {
      hint: `Give it the content of ${secretFileIn(dataDir)}.`,
    })
  const end = await moveLog({ dataDir, database }, confirm)
  const { store } = await openInstallation(settings)
  await shareFeed(store, dataDir).finally(() => store.close())
  return end
}
