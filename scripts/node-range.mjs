// Which versions of Node will do. It is asked before any dependency is installed, so it cannot use a library.

/** Reads alternatives such as "^20.19.0 || >=24.0.0", the only form that package.json's `engines` takes here. */
function alternativesIn(range) {
  return range.split("||").map((text) => {
    const [, sign, major, minor] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(text.trim());
    return { major: Number(major), minor: Number(minor), isOpen: sign === ">=" };
  });
}

function inWords({ major, minor, isOpen }) {
  const first = minor === 0 ? `${major}` : `${major}.${minor}`;
  return isOpen ? `${first} or newer` : `${first} or a later ${major}`;
}

/** One line that says why this version will not do, or nothing if it will. */
export function nodeFault(range, version) {
  const [major, minor] = version.split(".").map(Number);
  const alternatives = alternativesIn(range);
  const admits = (least) => (major === least.major ? minor >= least.minor : least.isOpen && major > least.major);
  if (alternatives.some(admits)) return undefined;
  const wanted = alternatives.map(inWords).join(", or ");
  return `Rumpus needs Node ${wanted}. This is ${version}: install the LTS version from https://nodejs.org.`;
}
