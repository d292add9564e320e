// All contact with the OpenID Connect client is in this file.
import type { SingleSignOn } from '@throughline/console'
import { isRecord, Refusal } from '@throughline/events'
import * as client from 'openid-client'

export interface OidcSettings {
  issuer: string
  clientId: string
  clientSecret: string | undefined
  scopes: string
  groupsClaim: string
}

const TIMEOUT_SECONDS = 10

export const discover = ({ issuer, clientId, clientSecret }: OidcSettings): Promise<client.Configuration> =>
  client.discovery(
    new URL(issuer),
    clientId,
    undefined,
    clientSecret === undefined ? client.None() : client.ClientSecretBasic(clientSecret),
    {
      timeout: TIMEOUT_SECONDS,
      // The settings admit plain HTTP on loopback alone.
      execute: [
        client.enableNonRepudiationChecks,
        ...(issuer.startsWith('http:') ? [client.allowInsecureRequests] : []),
      ],
    },
  )

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined

export function singleSignOn(
  settings: OidcSettings,
  origin: string,
  onFailure: (cause: string) => void,
): SingleSignOn {
  const redirect_uri = `${origin}/sso/callback`
  let discovered: Promise<client.Configuration> | undefined

  function failed(error: unknown): never {
    if (error instanceof client.AuthorizationResponseError && error.error === 'access_denied')
      throw new Refusal(403, 'Your identity provider did not let you in', {
        hint: 'Try again, or ask its admin to assign Throughline to you.',
      })
    const code = error instanceof Error && 'error' in error ? ` (${String(error.error).slice(0, 50)})` : ''
    onFailure(`${error instanceof Error ? error.message : 'Unknown'}${code}`)
    throw new Refusal(403, 'Signing in through your identity provider failed', {
      hint: "Try again. If this lasts, tell the operator: the cause is in the server's log.",
    })
  }

  // Found at first use, so that the server starts while the provider is away.
  const configuration = (): Promise<client.Configuration> =>
    (discovered ??= discover(settings).catch((error: unknown) => {
      discovered = undefined
      return failed(error)
    }))

  return {
    async begin() {
      const [state, nonce, verifier] = [
        client.randomState(),
        client.randomNonce(),
        client.randomPKCECodeVerifier(),
      ]
      const parameters = {
        redirect_uri,
        scope: settings.scopes,
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      }
      return {
        url: client.buildAuthorizationUrl(await configuration(), parameters).href,
        pending: { state, nonce, verifier },
      }
    },
    async finish(search, { state, nonce, verifier }) {
      const config = await configuration()
      const checks = {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
        idTokenExpected: true,
      }
      const tokens = await client
        .authorizationCodeGrant(config, new URL(redirect_uri + search), checks)
        .catch(failed)
      const signed = tokens.claims() ?? failed(new Error('There is no ID token'))
      const { groupsClaim } = settings
      // Many providers keep the ID token short, and give the rest as user info.
      const isShort =
        (signed.email === undefined || signed[groupsClaim] === undefined) &&
        config.serverMetadata().userinfo_endpoint
      const info: Record<string, unknown> = isShort
        ? await client.fetchUserInfo(config, tokens.access_token, signed.sub).catch(failed)
        : {}
      // An address and the word that it is verified count only from the same place. Entra ID has a word of its own.
      const verified = [signed, info].find(
        (claims) =>
          [claims.email_verified, claims.xms_edov].some((word) => word === true || word === 'true') &&
          claims.email,
      )
      const groups = signed[groupsClaim] ?? info[groupsClaim]
      return {
        issuer: signed.iss,
        subject: signed.sub,
        objectId: textOf(signed.oid),
        email: textOf(verified?.email),
        name: textOf(signed.name ?? info.name),
        groups:
          groups === undefined && isRecord(signed._claim_names) && groupsClaim in signed._claim_names
            ? undefined
            : [groups].flat().flatMap((group) => textOf(group) ?? []),
      }
    },
  }
}
