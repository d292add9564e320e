import { rmSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { test } from 'tap'
import { logContract } from '../test/contract.ts'
import { filled, folderFor, modelling } from '../test/titles.ts'
import { openDataFolder, rebuildDataFolder } from './data-folder.ts'

const create = (t) => ({ dataDir: folderFor(t) })
const alter = ({ dataDir }, sql) => new Database(join(dataDir, 'log.db')).exec(sql).close()

logContract({
  create,
  another: (_, storage) => storage,
  alter,
  setFormat: (storage, format) => alter(storage, `PRAGMA user_version = ${format}`),
})

test('a folder that has lost its log is not taken for a new one', async (t) => {
  const storage = await filled(create(t))
  rmSync(join(storage.dataDir, 'log.db'))
  await t.rejects(openDataFolder(storage, modelling, Date.now), /log\.db, is missing/)
  await t.rejects(rebuildDataFolder(storage, modelling), /log\.db, is missing/)
})
