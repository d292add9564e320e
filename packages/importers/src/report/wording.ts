const NUMBER = String.raw`(?:[^\p{L}\p{N}\s]{1,4} ?)?(?:(?:\d{1,3}(?:\.\d{1,3}){0,3}[.):]?|[A-Z][.)]|[IVX]{1,4}\.) )?`
const SERIAL = String.raw`(?: ?#?[A-Z]?-?\d{1,3}(?:\.\d{1,3})?[a-z]?| [A-Z](?=:))?`
const ASIDE = String.raw`(?: ?[([](?<aside>[^()[\]]{1,30})[)\]])?`
const COLON = String.raw`(?: ?[:：]| [-–—] |—|(?<=\d)\. ) ?`
const QUALIFIERS =
  '(?:(?:our|key|main|top|final|overall|all|design|ux|research|detailed|prioriti[sz]ed|summary of|recap of|list of|(?:high|medium|low)[ -]priority|the|\\d{1,2}) ){0,3}'
const ADVICE = 'actions?|changes?|fix(?:es)?|improvements?|solutions?|next steps?'

const pattern = (source: string): RegExp => new RegExp(source, 'iu')

/** The ways in which one report may call something a recommendation. */
export interface Wording {
  /** The label at the start of a line. */
  label: RegExp
  /** The space before a label that follows a sentence on its line. */
  beforeLabel: RegExp
  /** A heading or a column's title that can mean nothing else. */
  title: RegExp
}

export function wordingOf(label = ''): Wording {
  const own = label.replaceAll(/\s+/g, ' ').trim().replace(/ ?:$/, '').replace(/s$/i, '')
  const escaped = own.normalize().replaceAll(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`)
  const name = String.raw`(?:(?:recommendation${own && `|${escaped}`})(?:e?s|\(s\))?|recommended (?:${ADVICE}))`
  const named = `${NUMBER}${QUALIFIERS}`
  return {
    label: pattern(`^${named}(?<name>${name})${SERIAL}${ASIDE}${COLON}`),
    beforeLabel: pattern(`(?<=[^\\d][.!?)"”]) (?=${name}${SERIAL} ?:)`),
    title: pattern(
      `^${named}(?:(?:conclusions?|summary|next steps) (?:and|&) )?(?<name>${name}|what we recommend)${SERIAL}` +
        `(?: (?:(?:for|to|by|from|and|&|/) (?!.{0,60}\\b(?:is|are|was|were|feels?|seems?|go(?:es)?|gets?)\\b).{1,60}|summary|recap|overview|at a glance))?${ASIDE} ?:?$`,
    ),
  }
}

/** A heading that may be about a product's own recommendations, or head findings too. */
export const MAYBE_TITLE = pattern(
  String.raw`^${NUMBER}(?!(?:users|people|participants|customers|nobody)\b)(?:\S{1,30} ){1,2}(?:(?:and|&) )?recommendations:?$`,
)

const FINDING = 'finding|issue|problem|insight|observation|theme'
const ASPECT =
  '(?:(?:supporting|participant|user) )?(?:evidence|quotes?|verbatims?)|severity|priority|impact|effort|frequency|status|owner|rationale|why(?: it matters| this matters)?|description|details?|context|analysis|examples?|implications?|(?:root )?cause|what we (?:saw|heard|found|observed|learned)|what happened|what (?:people|users|participants) said'

/** "Finding 2: …", as a heading or a line. */
export const FINDING_LABEL = pattern(`^${NUMBER}(?:key )?(?:${FINDING})${SERIAL}${ASIDE}(?:${COLON}|$)`)
/** "Evidence" or "Severity: …": one side of a finding, as a heading or a line. */
export const ASPECT_LABEL = pattern(`^${NUMBER}(?:${ASPECT}|(?:the )?(?:${FINDING})s?(?=:?$))(?:${COLON}|$)`)
export const SUMMARY_TITLE = pattern(
  String.raw`^${NUMBER}(?:(?:executive|closing|final|in|recommendations?) )?(?:summary|recap|conclusions?|tl;dr|at a glance|(?:key )?takeaways|wrap(?:ping)?[ -]up|next steps|priorities|action (?:items|plan))(?:$|:| (?:of|and|table)\b)`,
)
/** A heading that organises a report and states no finding. */
export const GENERIC_TITLE = pattern(
  `^${NUMBER}(?:(?:key|main|detailed|other|research) )?(?:findings|results|insights|observations|other|methods?|methodology|background|introduction|overview|participants|appendix|next steps)(?: (?:and|&) \\w+)?:?$`,
)

export const isLabelled = (text: string): boolean => ASPECT_LABEL.test(text) || FINDING_LABEL.test(text)

const NONE =
  /^(?:none(?: (?:needed|required|necessary|yet|so far|for now|at (?:this time|present|the moment)))?(?:(?:[.,;:]| [-–—(]).{0,200})?|n\/?a|nil|not applicable|nothing(?: to (?:do|change|fix))?|no (?:further )?(?:recommendations?|actions?|changes?)(?: (?:is|are))?(?: (?:needed|required|necessary|recommended|yet|for now|at this time))?|tb[acd]|to ?do|to be (?:determined|decided|confirmed|discussed)|pending|[^\p{L}\p{N}]{0,9})[.!]?$/iu
const POINTER =
  /^(?:(?:please )?see|refer to|same as|as|listed|covered)(?: (?:in|also|the|full)){0,3} (?:(?:above|below|sections?|chapter|appendix|table|list|page|slide|summary|recommendations?|findings?|next|previous)\b|[§#r]? ?\d)[^,;\n]{0,40}$/i

const unbracketed = (text: string): string => text.replace(/^[([](.{0,60})[)\]]\.?$/, '$1')

export const pointsElsewhere = (text: string): boolean => POINTER.test(unbracketed(text))
export const saysNone = (text: string): boolean => NONE.test(unbracketed(text)) || pointsElsewhere(text)

const COMMAND = pattern(
  `^${NUMBER}(?:add|allow|ask|avoid|bring|build|change|clarify|combine|consider|create|disable|don['’]t|enable|ensure|explain|fix|give|hide|highlight|implement|improve|include|increase|introduce|investigate|keep|let|make|merge|move|offer|prevent|provide|put|redesign|reduce|remove|rename|replace|restore|rewrite|send|shorten|show|simplify|speed up|split|stop|tell|update|use|warn|we should) `,
)

/** Verbs that are as often nouns, such as "search" and "export", are not taken for commands. */
export const isCommand = (text: string): boolean => COMMAND.test(text)
