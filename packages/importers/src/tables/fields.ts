/** A header in plain lower-case words, without its numbering and asides: "2. RecipientEmail (optional)" is "recipient email". */
export const headerWords = (header: string): string =>
  header
    .slice(0, 300)
    .replace(/^Q?\d+[.):] /i, '')
    .replaceAll(/[(（][^()（）]*[)）]/g, ' ')
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim()

const ASKING =
  /^(?:optional |please |what is |whats |(?:enter|provide|give|share|type|write|tell) (?:us )?|your )+/
const OWNER =
  '(?:participant|respondent|recipient|interviewee|customer|client|contact|employee|student|tester|user|person|speaker)s?'
const FURTHER = 'primary|secondary|alternat(?:iv)?e'
const owned = (fields: string): RegExp =>
  new RegExp(`^(?:${OWNER})?(?:${fields})(?:of(?:the)?${OWNER})?\\d?$`)

/** Matched against a header's letters alone. */
const FIELDS = {
  name: owned(
    '(?:full|real|display|legal|firstandlast)?names?|nameandsurname|whoareyou|nom|nomcomplet|nombre|nombrecompleto|nome|naam|namn|navn|氏名|名前|姓名|имя|фио',
  ),
  preferredName: owned('preferred(?:first)?names?|knownas|goesby'),
  firstName: owned('(?:first|given|fore)names?|vorname|prenom|voornaam'),
  lastName: owned(
    '(?:last|family|sur)names?|nachname|familienname|nomdefamille|apellidos?|achternaam|cognome|sobrenome|фамилия',
  ),
  code: new RegExp(`^(?:${OWNER}|codename|pid|(?:participant|interviewee|tester)(?:id|code|number|no|#))$`),
  email: owned(
    `(?:work|business|personal|${FURTHER})?e?mail(?:add?ress?e?)?|courriel|correo(?:electronico)?`,
  ),
  phone: owned(
    `(?:work|home|office|${FURTHER})?(?:(?:mobile|cell|tele)?phone|mobile|cell|tel|telefono?|whatsapp)(?:number|nummer|no|#)?|contactnumber`,
  ),
  company: owned(
    '(?:nameof(?:your)?)?(?:company|organi[sz]ation|employer)(?:name)?|(?:what|which)(?:company|organi[sz]ation)doyouwork(?:for|at)|firma|unternehmen|entreprise|empresa',
  ),
  aliases: owned('alias(?:es)?|nicknames?'),
  role: /^role$/,
  pseudonym: /^pseudonym$/,
}
export type Field = keyof typeof FIELDS
const isField = (name: string): name is Field => name in FIELDS
const FIELD_NAMES = Object.keys(FIELDS).filter(isField)

/** A header without the words that make a request of it: "What is your name?" is "name". */
export const subjectOf = (header: string): string =>
  headerWords(header)
    .replace(ASKING, '')
    .replace(/ (?:optional|please|here)$/, '')
    .replaceAll(' ', '')

/** What a header says about a person, if it is wholly about that. */
export function fieldOf(header: string): Field | undefined {
  const subject = subjectOf(header)
  return FIELD_NAMES.find((name) => FIELDS[name].test(subject))
}
