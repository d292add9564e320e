import { deepEqual } from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { networkInterfaces } from 'node:os'
import { dirname, join } from 'node:path'
import { execa, type ResultPromise } from 'execa'
import waitFor from 'p-wait-for'
import type { Stage } from './stage.ts'

export type Program = ResultPromise<{ reject: false }>

/** An engineer's machine, on which nothing has been set up yet. */
export interface Machine {
  home: string
  env: Record<string, string>
  start(command: string): Program
  /** Fails unless the command succeeds. */
  run(command: string): Promise<void>
  /** Runs a command in a terminal, and approves in the browser that it opens. */
  logIn(command: string, scopes?: string[]): Promise<void>
}

const PINNED = join(import.meta.dirname, '../node_modules/.bin')

async function succeeds(program: Program): Promise<void> {
  const result = await program
  if (result instanceof Error) throw new Error(result.message)
}

export async function createMachine(stage: Stage): Promise<Machine> {
  deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Start these checks with tools/interop/run')
  const home = await mkdtemp(join(stage.folder, 'home-'))
  const [cwd, browser, opened] = [join(home, 'project'), join(home, 'browser'), join(home, 'opened')]
  await mkdir(cwd)
  await writeFile(browser, '#!/bin/sh\ncd && printf %s "$1" > opening && mv opening opened\n', {
    mode: 0o700,
  })
  const env = { HOME: home, BROWSER: browser, PATH: `${PINNED}:${dirname(process.execPath)}:/usr/bin:/bin` }

  function spawn(file: string, ...parameters: string[]): Program {
    const program = execa(file, parameters, { cwd, env, extendEnv: false, reject: false, timeout: 60_000 })
    stage.defer(async () => {
      program.kill()
      await program
    })
    return program
  }
  const start = (command: string): Program => spawn('sh', '-c', `exec ${command}`)

  return {
    home,
    env,
    start,
    run: (command) => succeeds(start(command)),
    async logIn(command, scopes) {
      async function approve(): Promise<void> {
        await waitFor(() => existsSync(opened), {
          timeout: { milliseconds: 20_000, message: `No browser was opened by: ${command}` },
        })
        const url = await readFile(opened, 'utf8')
        await rm(opened)
        await fetch(await stage.approve(url, scopes))
      }
      await Promise.all([succeeds(spawn('script', '-qec', command, '/dev/null')), approve()])
    },
  }
}
