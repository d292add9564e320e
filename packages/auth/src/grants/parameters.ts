import { Refusal } from '@throughline/events'

/** A query string or form body, in which a repeated name gives a list. */
export type OAuthParameters = Record<string, unknown>

export const oauthError = (code: string, message: string): Refusal => new Refusal(400, message, { code })

/** RFC 6749, section 3.1: an empty parameter counts as absent, and none may be repeated. */
export function optional(parameters: OAuthParameters, name: string): string | undefined {
  const value = parameters[name]
  if (value === undefined || value === '') return undefined
  if (typeof value !== 'string') throw oauthError('invalid_request', `${name} must be sent once`)
  return value
}

export function required(parameters: OAuthParameters, name: string): string {
  const value = optional(parameters, name)
  if (value === undefined) throw oauthError('invalid_request', `${name} is required`)
  return value
}
