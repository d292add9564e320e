import { z } from 'zod'

/** A client that is connected to the server. */
export interface Session {
  tools(): Promise<string[]>
  /** Gives a tool's result, and rejects on its failure. */
  call(tool: string, input?: Record<string, unknown>): Promise<unknown>
  close(): Promise<void>
}

/** A client that an engineer sets up with commands. */
export interface CodingClient {
  /** Adds the server and logs in, as the README says, with these scopes ticked or else all. */
  connect(scopes?: string[]): Promise<void>
  logInAgain(): Promise<void>
  /** Adds the server with a token that stays in the environment. */
  connectWith(serviceToken: string): Promise<void>
  logOut(): Promise<void>
  open(): Promise<Session>
}

const Success = z.object({ isError: z.literal(false).nullish(), structuredContent: z.looseObject({}) })

export function resultOf(answer: unknown): unknown {
  const { data } = Success.safeParse(answer)
  if (!data) throw new Error(`The tool failed: ${JSON.stringify(answer)}`)
  return data.structuredContent
}
