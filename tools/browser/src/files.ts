import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { SAMPLE } from '../../../apps/server/test/processes.ts'
import { vtt } from '../../../apps/server/test/world.ts'

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

export const SAMPLE_FILES = readdirSync(SAMPLE).map((name) => file(name, readFileSync(join(SAMPLE, name))))

/** A study that needs every kind of correction. */
export const UNTIDY_FILES = [
  file(
    'call.vtt',
    vtt(
      'Speaker 1: How do you chase a late payer?',
      'Speaker 2: I ring them on Fridays, because Gregorz does the books on Thursdays.',
      'Grzegorz Wrona: The overdue list never shows who I have already rung.',
    ),
  ),
  file(
    'survey.csv',
    'Timestamp,Email,Who helps you?,What slows you down?\n2029-01-05 10:00,ida@example.com,Ottoline Brandvold,Typing every address again\n2029-01-05 11:00,bo@example.com,Casimir Nwosu,Waiting for the PDF',
  ),
  file(
    'Chasing.md',
    '## Calls are not recorded (High)\n\nPeople ring the same customer twice.\n\n> "never shows who I have already rung"\n\n> "I gave up on it entirely"\n\nRecommendation: Let people note a call on an invoice.',
  ),
]
