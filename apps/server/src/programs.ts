/** A program of this package that runs on a thread or in a process of its own. In the bundle, they all lie side by side. */
export const programAt = (folder: string, name: string): URL =>
  new URL(import.meta.url.endsWith('.ts') ? `${folder}/${name}.ts` : `${name}.js`, import.meta.url)
