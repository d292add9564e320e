export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>

/** Runs pieces of work one after another, whether or not each succeeds. */
export function turns(): InTurn & { idle(): Promise<void> } {
  let last: Promise<unknown> = Promise.resolve()
  const inTurn: InTurn = (work) => {
    const done = last.then(work)
    last = done.catch(() => undefined)
    return done
  }
  return Object.assign(inTurn, {
    async idle() {
      for (let awaited; awaited !== last;) await (awaited = last)
    },
  })
}
