import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readCsv } from "./csv.ts";
import { openSheet } from "./sheet-file.ts";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Each sheet is its cells by their addresses, in order. */
function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const cell = ([address, value]) =>
    typeof value === "number"
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const rowOf = (address) => address.replace(/\D/g, "");
  const rows = (cells) =>
    [...new Set(Object.keys(cells).map(rowOf))].map((row) => {
      const own = Object.entries(cells).filter(([address]) => rowOf(address) === row);
      return `<row r="${row}">${own.map(cell).join("")}</row>`;
    });
  const listed = each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const linked = each((_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="s${at}.xml"/>`);
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${linked}</Relationships>`,
  };
  for (const [at, cells] of Object.values(sheets).entries()) {
    parts[`xl/s${at}.xml`] = `<worksheet><sheetData>${rows(cells).join("")}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const NIGHT = {
  Notes: { A1: "Bring snacks, please" },
  Heats: { A2: "Name", B2: "Game\n1", A4: 'Al "Ace", Jr.', B4: 20 },
};

test("a workbook gives its first sheet of figures, with the rows' own numbers, and says so", async () => {
  const { tab, notes } = await openSheet(workbook(NIGHT));
  expect(readCsv(tab.text)).toEqual([
    { line: 2, cells: ["Name", "Game 1"] },
    { line: 4, cells: ['Al "Ace", Jr.', "20"] },
  ]);
  expect(notes).toEqual(['Of the sheets "Notes", "Heats", only "Heats" is read.']);
});

test("a sheet can be named", async () => {
  const { tab } = await openSheet(workbook(NIGHT), "notes");
  expect(readCsv(tab.text)).toEqual([{ line: 1, cells: ["Bring snacks, please"] }]);
  await expect(openSheet(workbook(NIGHT), "Final")).rejects.toThrow('there is no sheet "Final" (it has "Notes"');
});

test("a workbook that is too large, or damaged, is refused", async () => {
  const large = zipSync({ "xl/workbook.xml": new Uint8Array(17 << 20) }, { level: 1 });
  await expect(openSheet(large)).rejects.toThrow("the limit of 16 MB");
  await expect(openSheet(workbook({ Far: { XFD1048576: 1 } }))).rejects.toThrow("spans more than the limit");
  await expect(openSheet(workbook(NIGHT).subarray(0, 200))).rejects.toThrow("damaged");
  await expect(openSheet(zipSync({ "a.txt": strToU8("a") }))).rejects.toThrow("not an .xlsx workbook");
});
