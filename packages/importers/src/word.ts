import { readArchive } from './archive.ts'
import type { InputFile } from './file.ts'

const STYLES = ['Quote', 'Intense Quote', 'Block Text', 'Quotations'].map(
  (style) => `p[style-name='${style}'] => blockquote > p:fresh`,
)

/** A Word document as HTML, without its images. */
export async function wordHtml(file: InputFile): Promise<string> {
  const { default: mammoth } = await import('mammoth')
  return readArchive(file, 'a Word document (.docx)', async (buffer) => {
    const { value } = await mammoth.convertToHtml(
      { buffer },
      {
        styleMap: STYLES,
        includeEmbeddedStyleMap: false,
        convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
      },
    )
    return value.replaceAll(/<img\b[^<>]*>/g, '')
  })
}
