import { expect, test } from "vitest";
import { storeFault } from "./open-store.ts";
import { sqliteLoadFault } from "./sqlite-fault.ts";

const failure = (code, message) => Object.assign(new Error(message), { code });
const missing = (target) => failure("MODULE_NOT_FOUND", `Cannot find module '@libsql/${target}'\nRequire stack:\n- x`);

test("Windows without the C++ runtime is told to install it, whatever its language", () => {
  const file = String.raw`\\?\C:\rumpus\node_modules\@libsql\win32-x64-msvc\index.node`;
  const error = failure("ERR_DLOPEN_FAILED", `Das angegebene Modul wurde nicht gefunden.\r\n${file}`);
  expect(sqliteLoadFault(error, { platform: "win32", arch: "x64" })).toMatch(/VCRUNTIME140\.dll.*vc_redist\.x64\.exe/);
});

test("Windows on ARM is told to use Node for x64", () => {
  const words = sqliteLoadFault(missing("win32-arm64-msvc"), { platform: "win32", arch: "arm64" });
  expect(words).toMatch(/^it has no build for Windows on ARM\. Install Node's x64 version.*node_modules/);
});

test("the data folder is blamed only for its own faults", () => {
  const said = (error) => storeFault({ data: "/games/libsql" }, error, "").message;
  expect(said(missing("darwin-arm64"))).toMatch(
    /^cannot load libsql, which keeps the games: [^\n]*node_modules[^\n]*$/,
  );
  expect(said(failure("EACCES", "permission denied, access '/games/libsql'"))).toMatch(/^cannot use the data folder/);
});
