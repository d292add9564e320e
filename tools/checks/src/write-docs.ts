import { writeFileSync } from 'node:fs'
import { REFERENCES } from './references.ts'

for (const [file, text] of REFERENCES) writeFileSync(file, text)
