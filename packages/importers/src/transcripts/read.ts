import { FileFault, type InputFile, textOf } from '../file.ts'
import type { Source } from '../source.ts'
import { readText } from './text.ts'
import { hasTimedBlocks, readTimedBlocks } from './timed-blocks.ts'
import { isWebVtt, readWebVtt } from './webvtt.ts'
import { wordText } from './word-text.ts'

/** The text tells the layout, since captions are often saved as .txt or pasted into Word. */
export async function readTranscript(file: InputFile): Promise<Source> {
  const isWord = /\.docx$/i.test(file.name)
  const text = isWord ? await wordText(file) : textOf(file)
  if (/\.vtt$/i.test(file.name) || (!isWord && isWebVtt(text))) return readWebVtt(file.name, text)

  const format = isWord ? 'docx' : 'text'
  const isSubRip = /\.srt$/i.test(file.name)
  const source =
    isSubRip || hasTimedBlocks(text)
      ? readTimedBlocks(file.name, text, isSubRip ? 'srt' : format)
      : readText(file.name, text, format)
  if (source.count === 0) throw new FileFault(file.name, 'the transcript holds no speech.')
  return source
}
