const RUNTIME = "https://aka.ms/vs/17/release/vc_redist.x64.exe";
const REINSTALL = "delete Rumpus's node_modules folder, and install or start it again";

type System = Pick<NodeJS.Process, "platform" | "arch">;

/** The cause and the cure, if this error says that libsql's compiled part did not load. */
export function sqliteLoadFault(error: unknown, { platform, arch }: System = process): string | undefined {
  const { code, message = "" } = error as Partial<NodeJS.ErrnoException>;
  if (!message.includes("libsql")) return undefined;
  if (code === "ERR_DLOPEN_FAILED") {
    // Windows names the file that it was loading, in its own language, and not the library that it missed.
    return platform === "win32"
      ? `it needs Microsoft's Visual C++ runtime (VCRUNTIME140.dll), which Windows does not come with. Install that from ${RUNTIME}, and start Rumpus again`
      : `${message.split("\n")[0]}. Update the system, or use PostgreSQL with --database-url`;
  }
  if (code !== "MODULE_NOT_FOUND") return undefined;
  if (platform === "win32" && arch !== "x64") {
    const where = arch === "arm64" ? "Windows on ARM" : "32-bit Node";
    return `it has no build for ${where}. Install Node's x64 version, which Windows 11 on ARM runs too. Then ${REINSTALL}`;
  }
  return `its build for ${platform} on ${arch} is not installed. To fetch it, ${REINSTALL}. If there is none, use PostgreSQL with --database-url`;
}
