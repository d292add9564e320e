import { createInterface } from 'node:readline'
import type { z } from 'zod'
import type { Program } from './machine.ts'

export interface Conversation {
  send(message: object): void
  /** Reads on to the first line that has this shape. */
  receive<Message>(shape: z.ZodType<Message>): Promise<Message>
  end(): Promise<void>
}

/** Talks to a program that reads and writes one JSON value a line, one question at a time. */
export function converse(program: Program): Conversation {
  const lines = createInterface(program.stdout)[Symbol.asyncIterator]()
  return {
    send: (message) => void program.stdin.write(`${JSON.stringify(message)}\n`),
    async receive(shape) {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const { success, data } = shape.safeParse(JSON.parse(line.value))
        if (success) return data
      }
      const { command, stderr } = await program
      throw new Error(`${command} ended without an answer: ${stderr}`)
    },
    async end() {
      program.stdin.end()
      await program
    },
  }
}
