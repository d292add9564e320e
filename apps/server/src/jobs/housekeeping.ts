import { eraseOldAccesses } from '@throughline/audit'
import { finishUserErasures } from '@throughline/auth'
import { discardDeadImports, finishErasures } from '@throughline/research'
import type { Installation } from '../installation.ts'

/** Finishes what a crash cut short, and erases what has outlived its time. It runs at each start, and every hour. */
export async function keepHouse(
  { store, auth, research }: Installation,
  accessRetentionDays: number | undefined,
): Promise<void> {
  await discardDeadImports(research)
  await finishErasures(research)
  await finishUserErasures(auth)
  if (accessRetentionDays !== undefined) await eraseOldAccesses(store, accessRetentionDays)
  await store.purge()
}
