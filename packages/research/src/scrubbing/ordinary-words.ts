const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/** Names that are also everyday English words. Alone, one is taken for a name only when it has a capital. */
export const ORDINARY_WORDS = setOf(`
  ace amber an april art ash august autumn baker ball bank banks bar bell berry best bill bird bishop black blue bond
  book booth box branch brand bridge bright brook brown bud bush butler can carter case cash chance chase chip church
  clay cliff close cook cross crystal daily dawn day days dean do don dot drew duke early east even fair faith field
  fields fisher flag flood ford forest foster fox frank free friend frost gates gene glass go gold good grace grant
  gray green grey guy hall hand hardy harmony he heather hill holder holly honor hope house hunt hunter in iris ivy
  jack jade jan job joy july june just key king knight lake lamb lane law lead light lily link little lock long lord
  love low major man march mark marks marsh mason max may me meek miles mill mills min moon more moss my new nice no
  noble north oh on or page park parks pat patience pay pearl penny people pick pike place pool pop porter post power
  powers price prince ray read reed rice rich ring river rob rock rose row ruby rush sage sales sandy say see shaw
  sharp short singer sky small smart snow so son song soon south spring star steel still stone storm story street
  strong sue summer sun swift take tan ten than the then to tom tower true victor violet wade walker wall ward watch
  waters way weeks well wells west white will win winter wise wolf wood woods work wright you young
`)

/** Words in a name or a speaker's label that identify nobody by themselves. */
export const NAME_FILLERS = setOf(`
  dr mr mrs ms mx miss prof professor sir jr sr ii iii iv phd md rn esq
  al bin da das de del della den der di dos du el la le van von zu and of the s
  she her hers he him his they them theirs
  iphone ipad android phone laptop pc mac room conference meeting team guest host user unverified external admin
  product design research support sales marketing engineering customer participant speaker interviewer moderator
`)

export const LEGAL_FORMS = setOf(
  'inc incorporated llc llp ltd limited corp corporation co company plc gmbh ag kg sa sas sarl srl spa sl bv nv as aps ab oy kk pty pte pvt',
)
