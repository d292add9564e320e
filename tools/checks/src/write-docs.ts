import { writeFileSync } from 'node:fs'
import { REFERENCE_FILE, toolReference } from './tool-reference.ts'

writeFileSync(REFERENCE_FILE, toolReference())
