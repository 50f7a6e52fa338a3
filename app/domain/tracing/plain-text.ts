const DOMAIN_ENDINGS = "com|net|org|io|fr|co|me|app|xyz|gg|ly|ai|eu|info|finance|example|test";

const REMOVALS: [RegExp, string][] = [
  // What is invisible, or decorates a digit, could hide a figure from the patterns that follow.
  [/[\p{Cf}\p{Me}\p{Mn}\p{Cs}]|[^\P{Cc}\n\t]/gu, ""],
  [/!\[[^\]]*\](?:\([^)]*\)?|\[[^\]]*\])?/g, ""],
  [/\[([^[\]]*)\]\([^)]*\)?/g, "$1"],
  [/<[/!?a-z][^>]*>?/gi, ""],
  [/^\s*[*•+](?= )/, "-"],
  [/^\s*(?:#+ |> |[-=|: ]{3,}$)/, ""],
  [/[*`~]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])|(?<=\d)_(?=\d)/gu, ""],
  [/(?:[a-z]*:\/\/|www\.|\b(?:mailto|javascript|data|tel):(?=\S))\S*/gi, ""],
  [new RegExp(String.raw`[\w@.-]+\.(?:(?:${DOMAIN_ENDINGS})\b(?:/\S*)?|[a-z]{2,}/\S*)`, "gi"), ""],
  [/[^\S\n]+/g, " "],
];

/** Ordinary characters only: `６４` becomes `64`, and links, images, HTML and emphasis go. */
export function toPlainText(written: string): string {
  let text = written.normalize("NFKC");
  // Taking one thing out can join two halves into another, as in `ht<b>tp://`.
  for (let before = ""; before !== text; ) {
    before = text;
    for (const [pattern, kept] of REMOVALS) text = text.replace(pattern, kept);
  }
  return text;
}
