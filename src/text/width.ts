import { eastAsianWidth } from "get-east-asian-width";

const LATIN = /^[ -\u02ff]*$/;
/** Finding the letters of a text takes quadratic time, and one this long fits no terminal anyway. */
const LONGEST = 1000;
const EMOJI_STYLE = "\ufe0f";

let graphemes: Intl.Segmenter | undefined;

/**
 * How many columns of a terminal a text takes. The usual library for this takes about as long to load as Node does
 * to start, so this loads its tables only for text that needs them.
 */
export function widthOf(text: string): number {
  if (text.length > LONGEST || LATIN.test(text)) return text.length;
  graphemes ??= new Intl.Segmenter();
  let width = 0;
  for (const { segment } of graphemes.segment(text)) {
    const isPicture = segment.includes(EMOJI_STYLE) || /^\p{Regional_Indicator}/u.test(segment);
    if (isPicture) width += 2;
    else if (!/^[\p{Mark}\p{Format}]/u.test(segment)) width += eastAsianWidth(segment.codePointAt(0) ?? 0);
  }
  return width;
}
