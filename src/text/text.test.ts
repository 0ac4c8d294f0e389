import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCsv, writeCsv } from "./csv.ts";
import { decodeText } from "./decode.ts";
import { InputError } from "./input-error.ts";
import { parseJson } from "./json.ts";
import { linesOf } from "./lines.ts";
import { columns } from "./terminal.ts";
import { widthOf } from "./width.ts";

describe("decoding", () => {
  const text = "Zoë’s €5\nBo\n";
  const utf16 = (mark) => Buffer.from(mark + text, "utf16le");
  test.each([
    ["UTF-8 with a mark and CRLF", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["decomposed UTF-8 with CR", Buffer.from(text.normalize("NFD").replaceAll("\n", "\r"))],
    ["UTF-16 LE", utf16("\ufeff")],
    ["UTF-16 BE", utf16("\ufeff").swap16()],
    ["UTF-16 with no mark", utf16("")],
    ["Windows-1252", Buffer.from("Zo\xeb\x92s \x805\nBo\n", "latin1")],
  ])("%s", (_name, bytes) => expect(decodeText(bytes)).toBe(text));

  test.each([
    ["UTF-8 with a stray byte", "Zo\xc3\xab\n\xa9 Bo", "Zoë\n© Bo"],
    ["UTF-8 with a row added in Windows-1252", "Zo\xc3\xab\nAndr\xe9 M\xfcller", "Zoë\nAndré Müller"],
    ["Windows-1252 under a UTF-8 mark", "\xef\xbb\xbf\xe9t\xe9 \xe0 No\xebl", "été à Noël"],
    ["Windows-1252 that is partly UTF-8 by chance", "JOS\xc9\x92s caf\xe9", "JOSÉ’s café"],
  ])("%s keeps every letter", (_name, bytes, read) => expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(read));

  test("an empty line between CRLFs is kept, so that line numbers hold", () => {
    expect(decodeText(Buffer.from("a\r\n\r\nb\r\rc"))).toBe("a\n\nb\n\nc");
  });

  test("a workbook is named for what it is", () => {
    expect(() => decodeText(Buffer.from("PK\x03\x04\0\0\0\0"))).toThrow(/save it as CSV/);
  });
});

test("bad JSON is refused with its line", () => {
  expect(() => parseJson('{\n"a": 1,\n"b": oops\n}')).toThrow(/^line 3: /);
  expect(() => parseJson('{\n"a": 1\n"b": 2}')).toThrow(/^line 3: /);
});

test("CSV that we write holds no formula, and reads back the same", () => {
  const rows = [
    ["=1+1", "@home", "'=x", 'a "b", c'],
    ["-5", "a;b", "<b>", "+"],
  ];
  const written = writeCsv(rows);
  expect(written).not.toMatch(/(^\ufeff|,|\n)"?[=+@-]/);
  expect(readCsv(decodeText(Buffer.from(written))).map(({ cells }) => cells)).toEqual(rows);
});

test("a flood of accents is refused with its line, before it is normalised", () => {
  for (const marks of ["\u0301\u0316", "\uff9e\u0301", "\u0301\ufeff\u0316"]) {
    const flood = Buffer.from(`Ada\r\ne${marks.repeat(251)}`);
    expect(() => decodeText(flood)).toThrow("line 2: a letter has more accents than the limit of 500");
  }
  expect(decodeText(Buffer.from(`x${"\u0316".repeat(500)}`))).toHaveLength(501);
});

test("a spreadsheet's empty rows and cells count for nothing, and rows keep their lines and columns", () => {
  const text = `a;b${";".repeat(50)}\n${";;; \n".repeat(150_000)}${";".repeat(9)}c;"d;;;;;;;;;"${";".repeat(20)}`;
  expect(readCsv(text)).toEqual([
    { line: 1, cells: ["a", "b"] },
    { line: 150_002, cells: [...Array(9).fill(""), "c", "d;;;;;;;;;"] },
  ]);
  expect(() => readCsv('"",""\n'.repeat(100_001))).toThrow("more rows than the limit of 100000");
});

test.each(["utf8", "utf16le"])("lines in %s end at CR or LF alone, wherever the chunks end", async (encoding) => {
  const bytes = Buffer.from("\ufeffa\u2028b\u2029\u0085\r\n\r\n🧊\rc\nd", encoding);
  for (let cut = 2; cut < bytes.length; cut++) {
    const lines = [];
    for await (const line of linesOf([bytes.subarray(0, cut), bytes.subarray(cut)])) lines.push(line);
    expect(lines).toEqual(["a\u2028b\u2029\u0085", "", "🧊", "c", "d"]);
  }
});

test("columns line up around wide characters, and no cell can drive a terminal", () => {
  expect(
    columns(
      ["name", "n"],
      [
        ["氷の家", 7],
        ["\x1b[2J", 12],
      ],
    ).split("\n"),
  ).toEqual(["name        n", "氷の家      7", "\\u001b[2J  12"]);
});

test("accents, pictures and flags take the columns that a terminal gives them", () => {
  expect(["Zoë", "Zoe\u0308", "Ада", "🧊", "❤️", "👩‍🚀", "🇳🇿", "a\u200bb"].map(widthOf)).toEqual([
    3, 3, 3, 2, 2, 2, 2, 2,
  ]);
});

test("junk is read or refused, and never crashes a reader", () => {
  const pieces = fc.constantFrom('"', ",", ";", "\n", "\r", "\t", "{", "[", ":", "a", "1", "sep=", "\0", "\ufeff");
  const junk = fc.oneof(
    fc.uint8Array(),
    fc.array(pieces, { maxLength: 30 }).map((parts) => Buffer.from(parts.join(""))),
  );
  const property = fc.property(junk, fc.constantFrom(readCsv, parseJson), (bytes, read) => {
    try {
      read(decodeText(bytes));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { numRuns: 3000 });
});
