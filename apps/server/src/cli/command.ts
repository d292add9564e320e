import { setFlagsFromString } from 'node:v8'
import { type Command, type CommandUnknownOpts, InvalidArgumentError } from '@commander-js/extra-typings'
import { faultIn, Id, Refusal } from '@throughline/events'
import { type Output, print } from './terminal.ts'

/** A command that does something, as opposed to a group. Each takes `--json`. */
export const leaf = (parent: Command, name: string, description: string) =>
  parent.command(name).description(description).option('--json', 'print one JSON value')

/** Makes an action of a function that gives the command's output. */
export const printing =
  <Args extends unknown[]>(run: (...args: Args) => Promise<Output>) =>
  async (...args: Args): Promise<void> =>
    print(await run(...args), wantsJson())

export const wantsJson = (): boolean => process.argv.includes('--json')

/** Reads one of a few words, in any letter case. */
export const wordOf =
  <Word extends string>(words: readonly Word[]) =>
  (typed: string): Word => {
    const word = words.find((each) => each.toLowerCase() === typed.toLowerCase())
    if (word === undefined) throw new InvalidArgumentError(`${typed} is not one of: ${words.join(', ')}.`)
    return word
  }

export function anId(typed: string): string {
  if (faultIn(Id, typed.toLowerCase()))
    throw new InvalidArgumentError('Use a whole id, as the list commands show it.')
  return typed.toLowerCase()
}

/** For an option that may be given several times. */
export const each = (value: string, earlier: string[] = []): string[] => [...earlier, value]

/** For a command that streams the log. V8 would grow its young generation by 130 MB, to save a twentieth of the time. */
export const keepHeapSmall = (): void => setFlagsFromString('--semi-space-growth-factor=1')

/** Gives a failure of the system as a refusal, whose message names the path. */
export async function onFiles<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    throw error instanceof Error && 'errno' in error ? new Refusal(400, error.message) : error
  }
}

/** Of an option that is given twice, the parser would keep the last value and drop the other without a word. */
export function refuseRepeats(command: CommandUnknownOpts): void {
  for (const option of command.options) {
    if (!option.required || option.variadic || option.description.endsWith('(may be repeated)')) continue
    let times = 0
    command.on(`option:${option.name()}`, () => {
      if (++times > 1) command.error(`${option.long} takes one value, and was given twice`)
    })
  }
  for (const below of command.commands) refuseRepeats(below)
}
