export const CORE = 'urn:ietf:params:scim:schemas:core:2.0'
export const MOST_RESULTS = 200

const field = (name: string, more: object = {}): object => ({
  name,
  type: 'string',
  multiValued: false,
  required: false,
  caseExact: false,
  mutability: 'readWrite',
  returned: 'default',
  uniqueness: 'none',
  ...more,
})
const key = (name: string): object => field(name, { required: true, uniqueness: 'server' })
const complex = (name: string, multiValued: boolean, ...subAttributes: object[]): object =>
  field(name, { type: 'complex', multiValued, subAttributes })
const flag = (name: string): object => field(name, { type: 'boolean' })

const ATTRIBUTES = {
  User: [
    key('userName'),
    complex('name', false, field('givenName'), field('familyName')),
    field('displayName'),
    complex('emails', true, field('value'), field('type'), flag('primary')),
    flag('active'),
  ],
  Group: [key('displayName'), complex('members', true, field('value'))],
}

export const CATALOGUES = {
  Schemas: Object.entries(ATTRIBUTES).map(([name, attributes]) => ({
    schemas: [`${CORE}:Schema`],
    id: `${CORE}:${name}`,
    name,
    attributes,
  })),
  ResourceTypes: Object.keys(ATTRIBUTES).map((name) => ({
    schemas: [`${CORE}:ResourceType`],
    id: name,
    name,
    endpoint: `/${name}s`,
    schema: `${CORE}:${name}`,
  })),
}

export const SERVICE_PROVIDER_CONFIG = {
  schemas: [`${CORE}:ServiceProviderConfig`],
  patch: { supported: true },
  filter: { supported: true, maxResults: MOST_RESULTS },
  bulk: { supported: false, maxOperations: 0, maxPayloadSize: 0 },
  changePassword: { supported: false },
  sort: { supported: false },
  etag: { supported: false },
  authenticationSchemes: [
    { type: 'oauthbearertoken', name: 'Bearer token', description: 'The token that the operator has set.' },
  ],
}
